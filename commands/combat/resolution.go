package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A resolution is the last command that struck blows in a channel, with its dice, so that /combat fix can play it again.
type resolution struct {
	// Entries are the numbers of its journal entry and of those of its fixes, oldest first.
	Entries []int64 `json:"entries"`
	// Strikes are those of a /combat attack. Without any, it was a /combat next, for a phase or for the WholeRound.
	Strikes    []struck `json:"strikes,omitempty"`
	WholeRound bool     `json:"whole_round,omitempty"`

	Blows       []blowMark                  `json:"blows"`
	Throws      map[string][]table.Throw    `json:"throws"`
	Corrections map[string]table.Correction `json:"corrections,omitempty"`

	tape *table.Tape
}

// struck is a table.Strike as it is stored, with ids for its combatants.
type struck struct {
	Attacker int          `json:"attacker"`
	Defender int          `json:"defender"`
	Manner   table.Manner `json:"manner"`
	Free     bool         `json:"free,omitempty"`
}

type blowMark struct {
	Key      string `json:"key"`
	Attacker int    `json:"attacker"`
}

// resolutions are keyed by channel.
var resolutions = storage.Kind[resolution]{Name: "resolution"}

// resolve sets up the dice and corrections of a resolution. One that is played again gets the dice that it had.
func (e *encounter) resolve(r *resolution) *resolution {
	r.tape, e.Corrections = &table.Tape{Source: e.c.Dice, Throws: r.Throws}, r.Corrections
	return r
}

// recount stores the resolution and tells it. With attend, whoever struck a blow attends the session.
func (e *encounter) recount(r *resolution, account table.Account, attend bool) commands.Reply {
	r.Blows, r.Throws = nil, r.tape.Throws
	r.Entries = append(r.Entries, e.c.Tx.NextNumber())
	var attackers, wounded []*table.Combatant
	for _, step := range account {
		blow := step.Blow
		if blow == nil {
			continue
		}
		if blow.Through > 0 && !slices.Contains(wounded, blow.Defender) {
			wounded = append(wounded, blow.Defender)
		}
		if blow.Key == "" {
			continue
		}
		if mark := (blowMark{Key: blow.Key, Attacker: blow.Attacker.ID}); !slices.Contains(r.Blows, mark) {
			r.Blows = append(r.Blows, mark)
			attackers = append(attackers, blow.Attacker)
		}
	}
	if !attend {
		attackers = nil
	}
	if e.Fighting() && len(r.Blows) > 0 {
		resolutions.Save(e.c.Tx, e.c.Channel, r)
	}
	if len(r.Strikes) == 0 {
		account = append(account, table.Step{Text: e.heading(), Outcome: true})
	}
	reply := e.Report(account, attackers...).With(ward.Verdicts(e.c, e.Scene, wounded...)...)
	if reply.Text == "" {
		reply.Text = markup.Bold("Nothing comes of it.")
	}
	return reply
}
