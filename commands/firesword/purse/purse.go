// Package purse is /purse: money, belongings and trade.
package purse

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/affair"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Families are the package's commands.
var Families = []*commands.Family{{
	Name: "purse", Description: "Silver, belongings, the party's stash and trade",
	Kinds: []storage.Stored{stash.Purse},
	Commands: []*commands.Command{
		showCommand, payCommand, giveCommand, grantCommand, stashCommand, takeCommand, splitCommand,
		pricesCommand, buyCommand, sellCommand, dropCommand,
		gradesCommand, gradeCommand, investCommand, bribeCommand, hireCommand, dismissCommand, estateCommand,
		tradeCommand, marketCommand,
	},
}}

var (
	countOption = &commands.Option{Name: "count", Description: "How many, if more than one", Type: commands.Number, Min: 1, Max: sheet.MaxCount}
	forOption   = &commands.Option{Name: "for", Description: "What it is for, for the log", Max: 100}

	suggestPurse = commands.Among(func(c *commands.Context) []string {
		return append([]string{loot.StashWord}, roster.Everyone(c)...)
	})
)

func silverOption(description string, required bool) *commands.Option {
	return &commands.Option{Name: "amount", Description: description, Required: required, Type: commands.Number, Min: 1, Max: sheet.MaxSilver}
}

// A deal is an affair that may touch the stash.
type deal struct {
	*affair.Affair
	// stash is nil until it is needed, so that a payment between two characters never stands in the way of undoing another.
	stash *economy.Stash
	// actors attend the session by it. Bookkeeping has none.
	actors []*table.Combatant
}

func dealing(run func(*deal) (commands.Reply, error)) affair.Handler {
	return func(a *affair.Affair) (commands.Reply, error) { return run(&deal{Affair: a}) }
}

func (d *deal) own() economy.Purse { return economy.PurseOf(d.Who) }

func (d *deal) common() economy.Purse {
	if d.stash == nil {
		d.stash = stash.Purse.Get(d.Tx, records.Only)
	}
	return d.stash.Purse()
}

// purse returns the stash, or that of the character whom query means.
func (d *deal) purse(query string) (economy.Purse, error) {
	if loot.MeansStash(d.Context, query) {
		return d.common(), nil
	}
	who, err := d.Find(query)
	if err != nil {
		return economy.Purse{}, err
	}
	return economy.PurseOf(who), nil
}

// purseData leaves out the side that a deal did not touch.
type purseData struct {
	*meansData
	Stash *economy.Stash `json:"stash,omitempty"`
}

// conclude saves the deal, unless it has failed, and tells it under a headline if one is given. No player can undo it.
func (d *deal) conclude(err error, headline string, args ...any) (commands.Reply, error) {
	if err != nil {
		return commands.Reply{}, err
	}
	if headline != "" {
		d.Rite.Conclude(headline, args...)
	}
	if d.Has(forOption) {
		d.Rite.Say("For %s.", strings.TrimSuffix(d.Text(forOption), "."))
	}
	if d.stash != nil {
		stash.Purse.Save(d.Tx, records.Only, d.stash)
	}
	d.Marks |= storage.Final
	reply := d.Report(d.actors...)
	reply.Data = commands.DataOf(purseData{meansOf(d.Sheet), d.stash})
	return reply, nil
}
