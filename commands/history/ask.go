package history

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/storage"
)

// maxOffered of the others' entries share one row of buttons with the caller's own.
const maxOffered = 4

// playSince lists, for a GM, the newest changes after one of their own that only a GM can undo. Any of them may be the one meant.
func playSince(c *commands.Context, own storage.Entry) []storage.Entry {
	if !c.IsGM() {
		return nil
	}
	newest := c.Tx.Entries(storage.Search{After: own.Number, AllOf: storage.Changed | storage.Final, Standing: true}, maxOffered)
	return slices.DeleteFunc(newest, func(entry storage.Entry) bool { return viewOf(c, entry).text == "" })
}

// askWhich takes an own entry whose number is 0 for none.
func askWhich(c *commands.Context, since []storage.Entry, own storage.Entry) commands.Reply {
	lines, buttons := []string{markup.Bold("Which should I take back?") + " The newest are not yours."}, []commands.Button{}
	if own.Number > 0 {
		since = append(since, own)
	}
	for _, entry := range since {
		lines = append(lines, viewOf(c, entry).line())
		buttons = append(buttons, undoButton(c, entry.Number))
	}
	return question(since[0], lines, buttons)
}

func agreeButton(c *commands.Context, v view) commands.Button {
	return logbook.EntryButton(c, "Undo it", undoName, v.Number)
}

func question(likeliest storage.Entry, lines []string, buttons []commands.Button) commands.Reply {
	lines = append(lines, "Nothing has changed yet. To agree: "+markup.Code(fmt.Sprintf("/undo entry:%d", likeliest.Number)))
	buttons[0].Main = true
	reply := commands.Whisper(lines...).With(buttons...)
	reply.Data = commands.DataOf(undoData{Entry: likeliest.Number, Command: likeliest.Command})
	return reply
}

// doubtsAbout says why the caller might not mean an entry of theirs, if there is any reason.
func doubtsAbout(c *commands.Context, v view) string {
	passed := ""
	if last := lastAction(c); last.Number > v.Number {
		passed = fmt.Sprintf("Your last action, #%d (%s), changed nothing, so this one comes before it.", last.Number, last.Command)
	}
	name := func(made storage.Heading) string { return made.Name }
	removed := prose.Each(records.Characters.Made(c.Tx, v.Entry), name)
	for _, campaign := range commands.Campaigns.Made(c.Tx, v.Entry) {
		removed = slices.Insert(removed, 0, "the whole campaign, "+campaign.Name)
	}
	return commands.Lines(passed, prose.Labelled("It would remove", removed))
}

// lastAction is the caller's newest entry. In a run of undos it is the newest that the run has not gone past already.
func lastAction(c *commands.Context) storage.Entry {
	search := storage.Search{Author: c.User, Standing: true}
	newest, _ := c.Tx.Newest(search)
	if newest.IsUndo() {
		undone, _ := c.Tx.UndoneBy(newest)
		search.Before = undone.Number
	}
	search.NoneOf = storage.Reversal
	last, _ := c.Tx.Newest(search)
	return last
}

// askGM tells the channel no more of the entry than its log would.
func askGM(c *commands.Context, v view) commands.Reply {
	request := fmt.Sprintf("%s, %s asks you to undo #%d (%s).", markup.Users(c.Campaign.GMs), markup.User(c.User), v.Number, v.Command)
	reply := commands.Say(request, markup.Headline(v.Public, quotedLength)).With(agreeButton(c, v))
	reply.Ping = c.Campaign.GMs
	reply.Data = commands.DataOf(undoData{Entry: v.Number, Command: v.Command})
	return reply
}
