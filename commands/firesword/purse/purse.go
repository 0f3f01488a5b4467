// Package purse is /purse: money, belongings and trade.
package purse

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
	"lawspeaker/storage"
)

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
	countOption = option.Number("count", "How many, if more than one", 1, wealth.MaxCount)
	forOption   = &commands.Option{Name: "for", Description: "What it is for, for the log", Max: 100}

	suggestPurse = commands.Among(func(c *commands.Context) []string {
		return append([]string{loot.StashWord}, roster.Everyone(c)...)
	})
)

func silverOption(description string) *commands.Option {
	return option.Number("amount", description, 1, sheet.MaxSilver)
}

type act = scene.Act[*sheet.Sheet]

// A deal is an act that may touch the stash.
type deal struct {
	*act
	// stash is nil until it is needed, so that a payment between two characters never stands in the way of undoing another.
	stash *wealth.Stash
}

// ofOwned makes the handler of a deal that only a character's owner or the GM may make.
func ofOwned(run func(*deal) (commands.Reply, error)) commands.Handler {
	return business.OfOwned(dealing(run))
}

func dealing(run func(*deal) (commands.Reply, error)) func(*act) (commands.Reply, error) {
	return func(a *act) (commands.Reply, error) { return run(&deal{act: a}) }
}

func (d *deal) own() wealth.Purse { return economy.PurseOf(d.Who) }

func (d *deal) common() wealth.Purse {
	if d.stash == nil {
		d.stash = stash.Purse.Get(d.Tx, records.Only)
	}
	return d.stash.Purse(sheet.Coin)
}

// purse returns the stash, or that of the character whom query means.
func (d *deal) purse(query string) (wealth.Purse, error) {
	if loot.MeansStash(d.Context, query) {
		return d.common(), nil
	}
	who, err := business.Find(d.act, query)
	if err != nil {
		return wealth.Purse{}, err
	}
	return economy.PurseOf(who), nil
}

// purseData leaves out the side that a deal did not touch.
type purseData struct {
	*meansData
	Stash *wealth.Stash `json:"stash,omitempty"`
}

// conclude saves the deal, unless it has failed, and tells it under a headline if one is given. No player can undo it.
func (d *deal) conclude(err error, headline string, args ...any) (commands.Reply, error) {
	if err != nil {
		return commands.Reply{}, err
	}
	if headline != "" {
		d.Conclude(headline, args...)
	}
	if d.Has(forOption) {
		d.Say("For %s.", strings.TrimSuffix(d.Text(forOption), "."))
	}
	if d.stash != nil {
		stash.Purse.Save(d.Tx, records.Only, d.stash)
	}
	reply := business.Report(d.act)
	reply.Data = commands.DataOf(purseData{meansData: meansOf(d.Sheet), Stash: d.stash})
	return reply, nil
}

// orMagic passes a command that names one of the character's magic items on to its twin under /item.
func orMagic(twin string, run func(*deal) (commands.Reply, error)) func(*deal) (commands.Reply, error) {
	return func(d *deal) (commands.Reply, error) {
		if d.meansMagic(d.Sheet.Goods.Names(), d.Sheet.ItemNames()) {
			return d.passOn(twin)
		}
		return run(d)
	}
}

func (d *deal) meansMagic(plain, magic []string) bool {
	name, err := names.Match("belonging", d.Text(ownedOption), slices.Concat(plain, magic))
	return err == nil && !slices.Contains(plain, name)
}

func (d *deal) passOn(twin string) (commands.Reply, error) {
	return d.Catalog.Command(twin).In(d.Game).Run(d.Context)
}
