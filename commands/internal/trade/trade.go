// Package trade is what /purse does in any game: pay, give, the stash and the shop, with their pages of /play.
package trade

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
	"lawspeaker/storage"
)

// A Game is what trade asks of one, whose sheet is an S.
type Game[S table.Sheet] struct {
	wealth.Economy
	// Data is what a script reads of a character's means and of the stash. Either may be nil.
	Data func(S, *wealth.Stash) commands.Data
	// StashData is what it reads of the stash alone, with the names of its magic items.
	StashData func(*wealth.Stash, []string) commands.Data
	// Magic lists a character's magic items, for which /item has the twins of give, take, sell and drop.
	Magic func(S) []MagicItem
	// Hoard lists those in the stash.
	Hoard func(*storage.Tx) []MagicItem
}

// A MagicItem is one as a list shows it.
type MagicItem struct {
	Name, Description string
	// Summary says what it does.
	Summary string
	// Value is what it sells for.
	Value  int
	Usable bool
	// Object names the weapon or armor in use that it is part of, and that cannot change hands without it.
	Object string
}

func namesOf(items []MagicItem) []string {
	return prose.Each(items, func(item MagicItem) string { return item.Name })
}

// A campaign has one of each.
var (
	Stash  = storage.Kind[wealth.Stash]{Name: "stash", Check: (*wealth.Stash).Check}
	prices = storage.Kind[wealth.Prices]{Name: "shop prices", Check: (*wealth.Prices).Check}
)

// Family is /purse, with the game's own show and buy, and any further commands of its own.
func (g Game[S]) Family(show, buy *commands.Command, own ...*commands.Command) *commands.Family {
	return &commands.Family{
		Name: "purse", Description: "Money, belongings, the party's stash and the shop",
		Kinds: []storage.Stored{Stash, prices},
		Commands: append([]*commands.Command{
			show, g.payCommand(), g.giveCommand(), g.grantCommand(), g.stashCommand(), g.takeCommand(), g.splitCommand(),
			g.pricesCommand(), g.repriceCommand(), buy, g.sellCommand(), g.dropCommand(), g.equipCommand(),
		}, own...),
		Pages: panel.Pages(g.gearPage(), g.stashPage(), g.shopPage(), g.pricesPage()),
		Parts: []commands.Part{
			panel.Link(panel.Top, gearRank, "Gear", panel.Gear), panel.Link(panel.World, pricesRank, "Shop prices", pricesPage),
		},
	}
}

var (
	CountOption = option.Number("count", "How many, if more than one", 1, wealth.MaxCount)
	forOption   = &commands.Option{Name: "for", Description: "What it is for, for the log", Max: 100}

	suggestPurse = commands.Among(func(c *commands.Context) []string {
		return append([]string{loot.StashWord}, roster.Everyone(c)...)
	})
)

// ShowButtons lead on from a game's /purse show.
var ShowButtons = []commands.Button{{Label: "Stash", Route: commands.To(stashName)}, {Label: "Prices", Route: commands.To(pricesName)}}

// AmountOption is a sum of money.
func AmountOption(description string) *commands.Option {
	return option.Number("amount", description, 1, wealth.MaxCoins)
}

// A Deal is an act that may touch the stash.
type Deal[S table.Sheet] struct {
	*scene.Act[S]
	game Game[S]
	// stash is nil until it is needed, so that a payment between two characters never stands in the way of undoing another.
	stash *wealth.Stash
}

// Dealing makes a deal of an act.
func (g Game[S]) Dealing(run func(*Deal[S]) (commands.Reply, error)) func(*scene.Act[S]) (commands.Reply, error) {
	return func(a *scene.Act[S]) (commands.Reply, error) { return run(&Deal[S]{Act: a, game: g}) }
}

// OfOwned makes the handler of a deal that only a character's owner or the GM may make.
func (g Game[S]) OfOwned(run func(*Deal[S]) (commands.Reply, error)) commands.Handler {
	return dealing.OfOwned(g.Dealing(run))
}

func (d *Deal[S]) Own() wealth.Purse { return d.purseOf(d.Who) }

func (d *Deal[S]) purseOf(who *table.Combatant) wealth.Purse {
	purse := d.game.PurseOf(who)
	purse.Now = d.Fight.Now
	return purse
}

func (d *Deal[S]) Common() wealth.Purse {
	if d.stash == nil {
		d.stash = Stash.Get(d.Tx, records.Only)
	}
	return d.stash.Purse(d.game.Coin)
}

func (d *Deal[S]) coins(amount int) string { return d.game.Coin.Words(amount) }

// purse returns the stash, or that of the character whom query means.
func (d *Deal[S]) purse(query string) (wealth.Purse, error) {
	if loot.MeansStash(d.Context, query) {
		return d.Common(), nil
	}
	who, err := dealing.Find(d.Act, query)
	if err != nil {
		return wealth.Purse{}, err
	}
	return d.purseOf(who), nil
}

// Close saves the deal, unless it has failed, and tells it under a headline if one is given. No player can undo it.
func (d *Deal[S]) Close(err error, headline string, args ...any) (commands.Reply, error) {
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
		Stash.Save(d.Tx, records.Only, d.stash)
	}
	reply := dealing.Report(d.Act)
	reply.Data = d.game.Data(d.Sheet, d.stash)
	return reply, nil
}

// orMagic passes a command that names one of the character's magic items on to its twin under /item.
func orMagic[S table.Sheet](twin string, run func(*Deal[S]) (commands.Reply, error)) func(*Deal[S]) (commands.Reply, error) {
	return func(d *Deal[S]) (commands.Reply, error) {
		if meansMagic(d.Context, d.game.Possessions(d.Sheet), d.game.Magic(d.Sheet)) {
			return passOn(d.Context, twin)
		}
		return run(d)
	}
}

// OrPlain passes a command of /item that names a plain belonging, a weapon or armor on to its twin under /purse.
func (g Game[S]) OrPlain(twin string, run commands.Handler) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		var plain wealth.Goods
		var magic []MagicItem
		if twin == TakeName {
			plain, magic = peekStash(c).Goods, g.Hoard(c.Tx)
		} else if chosen, err := roster.Chosen(c); err == nil {
			plain, magic = g.Possessions(chosen.Sheet), g.Magic(chosen.Sheet.(S))
		}
		name, err := names.Match("belonging", c.Text(itemOption), slices.Concat(namesOf(magic), plain.Names()))
		if err == nil && !slices.Contains(namesOf(magic), name) && !isEnchanted(name, magic) {
			return passOn(c, twin)
		}
		return run(c)
	}
}

func meansMagic(c *commands.Context, plain wealth.Goods, magic []MagicItem) bool {
	name, err := names.Match("belonging", c.Text(itemOption), slices.Concat(plain.Names(), namesOf(magic)))
	return err == nil && (!slices.Contains(plain.Names(), name) || isEnchanted(name, magic))
}

func isEnchanted(belonging string, magic []MagicItem) bool {
	return slices.ContainsFunc(magic, func(item MagicItem) bool { return item.Object == belonging })
}

func passOn(c *commands.Context, twin string) (commands.Reply, error) {
	return c.Catalog.Command(twin).In(c.Game).Run(c)
}

// peekStash stands in the way of no undo.
func peekStash(c *commands.Context) (stash wealth.Stash) {
	Stash.Peek(c.Tx, records.Only, &stash)
	return stash
}

// Lines words some belongings, one to a line.
func (g Game[S]) Lines(goods wealth.Goods) []string {
	return prose.Each(goods, func(good wealth.Good) string { return markup.Clean(g.Coin.Describe(good)) })
}
