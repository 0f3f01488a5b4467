package combat

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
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
	// round is the one in which it began.
	round int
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
	r.round = e.Round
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
	verdicts := ward.Verdicts(e.c, e.Scene, wounded...)
	if len(r.Strikes) == 0 {
		return e.tellRound(r.round, account, attackers).With(verdicts...)
	}
	reply := e.Report(account, attackers...).With(verdicts...)
	if reply.Text == "" {
		reply.Text = markup.Bold("Nothing comes of it.")
	}
	return reply
}

// tellRound tells what some phases brought, who is down after them, and what comes next.
func (e *encounter) tellRound(round int, account table.Account, attackers []*table.Combatant) commands.Reply {
	next := table.Step{Text: e.heading(), Outcome: true}
	reply := e.ReportRound(fmt.Sprintf("Round %d", round), account, next, attackers...)
	if reply.Card == nil {
		return reply
	}
	// The log lists an entry by its first line.
	title := markup.Bold(reply.Card.Heading)
	reply.Record.Public = commands.Lines(title, reply.Record.Public)
	if reply.Record.ForGM != "" {
		reply.Record.ForGM = commands.Lines(title, reply.Record.ForGM)
	}
	if down := table.Filter(table.InSight(e.Combatants), (*table.Combatant).Down); len(down) > 0 {
		fallen := markup.Bold("Down:") + " " + strings.Join(explain.Shortened(table.NamesOf(down)), ", ")
		reply.Card.Add(commands.Section{Text: prose.Dotted(fallen, "it is now "+e.strength())})
	}
	reply.Card.Accent = e.accent()
	return reply
}
