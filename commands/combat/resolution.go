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
	// Entries are the journal's for it and for each fix of it, oldest first.
	Entries []int64 `json:"entries"`
	// It is some Strikes or, with none, the phase or the whole round.
	Strikes    []struck `json:"strikes,omitempty"`
	WholeRound bool     `json:"whole_round,omitempty"`

	Blows       []blowMark                  `json:"blows"`
	Throws      map[string][]table.Throw    `json:"throws"`
	Corrections map[string]table.Correction `json:"corrections,omitempty"`

	tape *table.Tape
}

// struck is a table.Strike by ids.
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

// resolve begins a resolution, or begins an earlier one again.
func (e *encounter) resolve(r *resolution) *resolution {
	r.tape, e.Corrections = &table.Tape{Source: e.c.Dice, Throws: r.Throws}, r.Corrections
	return r
}

func (e *encounter) strike(r *resolution, strike table.Strike) (table.Account, error) {
	r.Strikes = append(r.Strikes, struck{strike.Attacker.ID, strike.Defender.ID, strike.Manner, strike.Free})
	return e.Rules.Attack(e.Fight, strike, r.tape)
}

// advance resolves the phase, or all that is left of the round.
func (e *encounter) advance(r *resolution) (account table.Account) {
	round := e.Round
	for more := true; more; more = r.WholeRound && e.Round == round {
		account.Add(e.Rules.Next(e.Fight, r.tape))
	}
	if e.Round != round {
		e.Wait = table.Wait{}
		account.Add(e.tick(r))
	}
	e.Stir()
	return account
}

// recount keeps the resolution and tells it. Whoever struck a blow has taken part.
func (e *encounter) recount(r *resolution, account table.Account, attend bool) commands.Reply {
	var attackers, struckNow []*table.Combatant
	r.Blows, r.Throws, r.Entries = nil, r.tape.Throws, append(r.Entries, e.c.Tx.NextNumber())
	for _, step := range account {
		if step.Blow != nil && step.Blow.Through > 0 && !slices.Contains(struckNow, step.Blow.Defender) {
			struckNow = append(struckNow, step.Blow.Defender)
		}
		if blow := step.Blow; blow != nil && blow.Key != "" && !slices.Contains(r.Blows, blowMark{blow.Key, blow.Attacker.ID}) {
			if r.Blows = append(r.Blows, blowMark{blow.Key, blow.Attacker.ID}); attend {
				attackers = append(attackers, blow.Attacker)
			}
		}
	}
	if e.Fighting() && len(r.Blows) > 0 {
		resolutions.Save(e.c.Tx, e.c.Channel, r)
	}
	if len(r.Strikes) == 0 {
		account = append(account, table.Step{Text: e.heading(), Outcome: true})
	}
	reply := e.Report(account, attackers...).With(ward.Verdicts(e.c, e.Scene, struckNow...)...)
	if reply.Text == "" {
		reply.Text = markup.Bold("Nothing comes of it.")
	}
	return reply
}
