package combat

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
)

var legendaryOption = &commands.Option{
	Name: "legendary", Description: "Fight on the legendary plane, where every roll is on d30", Type: commands.Flag,
}

var startCommand = &commands.Command{
	Name: "combat start", Description: "Start a fight in this channel", Example: "/combat start",
	Options: []*commands.Option{legendaryOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.With(open, (*encounter).runStart),
}

func (e *encounter) runStart() (commands.Reply, error) {
	if e.Fighting() {
		return commands.Reply{}, refusal.Newf("A fight is already going on here. See /combat status, or end it with /combat end.")
	}
	notice := e.begin(e.c.Flag(legendaryOption, false))
	e.Save()
	return commands.Say(
		markup.Bold("A fight begins.")+" Players: press Join. GM: bring in the foes with "+markup.Code("/combat add")+".", notice,
	).With(e.joinButton()), nil
}

// begin starts the fight. If that opens a session, it returns the notice of it.
func (e *encounter) begin(legendary bool) string {
	e.ID = e.c.Tx.NewID()
	e.Ascended = legendary && e.Difficulty == ""
	if e.Ascended {
		e.c.SetLegendary(true)
	}
	e.Rules.Begin(e.Fight)
	e.Stir()
	session := sitting.Load(e.c)
	session.Open()
	e.UpdateChronicle(0)
	return session.Notice
}
