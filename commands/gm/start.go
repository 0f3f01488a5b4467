package gm

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var (
	sampleButton = commands.Button{Label: "Use the sample party", Route: commands.To("campaign sample")}
	makeButton   = commands.Button{Label: "Make a character", Route: commands.To(roster.ClaimName)}
)

// addFirstSteps walks a new GM from an empty campaign to its first roll, with a button for the step that is due.
func addFirstSteps(p *panel.Panel) {
	sessions := sitting.Load(p.C)
	if p.Scene.Fighting() || isUnderWay(p.C, sessions.Sessions) {
		return
	}
	var step commands.Section
	switch {
	case !hasParty(p.C):
		step.Heading = "Step 1 of 3: gather a party"
		step.Text = "Each player types " + markup.Code("/play") + " and presses Join. To try things now, bring in a ready-made party."
		step.Buttons = p.C.Allowed(panel.Main(sampleButton), makeButton)
	case sessions.Opened == 0:
		step.Heading = "Step 2 of 3: open a session"
		step.Text = "Rolls in a session earn experience checks, which are rolled once it ends."
		step.Buttons = []commands.Button{panel.Main(p.Run("Open the first session", "session start"))}
	default:
		step.Heading = "Step 3 of 3: call for a roll"
		step.Text = "Pick a skill, and the players get one button to roll it. Roll the rest rolls for those who do not."
		step.Buttons = []commands.Button{panel.Main(p.Open("Call the first roll", callPage.Name))}
	}
	p.Card.Add(step)
}

// isUnderWay reports whether anything has been played since the first session opened.
func isUnderWay(c *commands.Context, sessions *table.Sessions) bool {
	switch {
	case sessions.Opened == 0:
		return false
	case sessions.Opened > 1 || sessions.Current == nil:
		return true
	}
	_, played := c.Tx.Newest(storage.Search{After: sessions.Current.FirstEntry, AnyOf: storage.Play, Standing: true})
	return played
}
