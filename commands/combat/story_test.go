package combat_test

import (
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/markup"
)

// mostLines of a round of 6 against 12 count its heading, who is down, the checks earned and who must act next.
const mostLines = 20

func TestSixAgainstTwelveFitsAPhone(t *testing.T) {
	t.Parallel()
	const armed = " skill:60 hit_points:14 armor:3 weapon:Broadsword 1d8+1 SR 2 AP 10"
	for game, recruits := range map[string][]string{
		"fire-and-sword": {"/combat add soldier count:2 side:party", "/combat add ork count:12 skill:12"},
		"runequest":      {"/combat add human name:Guard count:3 side:party" + armed, "/combat add human name:Raider count:12" + armed},
	} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			p := commandtest.NewPlayer(t)
			p.Must("/campaign sample game:"+game, "/combat start", "/combat join everyone:true")
			p.Must(recruits...)
			p.Must("/combat declare character:party target:foes")
			for range 2 {
				round := p.Outcome("/combat next round:true")
				story := round.AllText()
				if lines := strings.Count(story, "\n") + 1; lines > mostLines {
					t.Errorf("the round takes %d lines:\n%s", lines, story)
				}
				details := markup.Plain(round.Record.Public)
				if !strings.Contains(details, "Success") || strings.Contains(story, "Success") {
					t.Errorf("the dice belong behind Details. The round says\n%s\nand Details\n%s", story, details)
				}
			}
		})
	}
}
