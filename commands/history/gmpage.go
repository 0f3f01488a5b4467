package history

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/storage"
)

// GMPanel is the GM's part of /play for taking things back.
var GMPanel = &commands.Family{
	Name:  commands.PlayName,
	Pages: panel.Pages(panel.Page{Name: undoName, Under: panel.GM, ForGM: true, Stays: true, Draw: drawUndo}),
	Parts: []commands.Part{panel.Link(panel.GM, 170, "Undo", undoName)},
}

// changesShown is how many of the newest changes the page lists.
const changesShown = 6

// drawUndo lists anyone's changes, with a button beside each that nothing later depends on.
func drawUndo(p *panel.Panel) error {
	c := p.C
	p.Card.Heading = "Take something back"
	for _, entry := range c.Tx.Entries(storage.Search{AnyOf: storage.Changed, NoneOf: storage.Reversal, Standing: true}, changesShown) {
		v := viewOf(c, entry)
		// Without its campaign there would be no panel from which to redo it.
		isFounding := len(commands.Campaigns.Made(c.Tx, entry)) > 0
		if isFounding || obstacleTo(c, v).reason != "" {
			p.Say(v.line())
		} else {
			p.Say(v.line(), undoButton(c, v.Number))
		}
	}
	p.Card.SmallPrint = "A change without a button waits until those that built on it are undone."
	p.Offer(c.Allowed(p.Run("Redo", "redo"))...)
	p.Offer(p.Run("Log", logbook.LogName), p.Ask("An earlier entry", undoName, commands.Insist(logbook.EntryOption.Name)))
	return nil
}
