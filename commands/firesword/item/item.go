// Package item is /item: the magic items of Fire and Sword, from whatever source.
package item

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/affair"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// Family is /item.
var Family = &commands.Family{
	Name: "item", Description: "Use, give, sell or drop a magic item",
	Kinds:    []storage.Stored{stash.Hoard},
	Commands: []*commands.Command{showCommand, useCommand, giveCommand, takeCommand, sellCommand, dropCommand, grantCommand},
}

var (
	// itemOption names one of the actor's items.
	itemOption = &commands.Option{Name: "item", Description: "Which item", Required: true, Suggest: scene.Suggest(func(s *scene.Scene) []string {
		who, err := s.Actor()
		if err != nil {
			return nil
		}
		if own, ok := who.Sheet().(*sheet.Sheet); ok {
			return own.ItemNames()
		}
		return nil
	})}
	countOption = &commands.Option{Name: "count", Description: "How many doses, if not one", Type: commands.Number, Min: 1, Max: table.MaxLevel}
)

// A holder is the one whose items a command is about.
type holder struct {
	c     *commands.Context
	scene *scene.Scene
	who   *table.Combatant
	sheet *sheet.Sheet
	rite  *sheet.Rite
}

func holding(run func(holder) (commands.Reply, error)) commands.Handler {
	return affair.OfAll(func(a *affair.Affair) (commands.Reply, error) {
		who, err := a.Scene.Actor()
		if err != nil {
			return commands.Reply{}, err
		}
		return run(holder{c: a.Context, scene: a.Scene, who: who, sheet: sheet.Of(who), rite: a.Rite})
	})
}

// onItem runs with the place of the item that itemOption names.
func onItem(run func(h holder, at int) (commands.Reply, error)) commands.Handler {
	return holding(func(h holder) (commands.Reply, error) {
		query, all := h.c.Text(itemOption), h.sheet.ItemNames()
		name, err := names.Match("item of "+h.who.Name+"'s", query, all, h.sheet.Goods.Names())
		switch {
		case err == nil && !slices.Contains(all, name):
			return commands.Reply{}, refusal.Newf(
				"%s is a plain belonging: what it does, if anything, is for the GM to say. /purse gives, sells and drops those.", name)
		case len(all) == 0:
			return commands.Reply{}, refusal.Newf("%s has no magic items.", h.who.Name)
		case err != nil:
			return commands.Reply{}, err
		}
		return run(h, slices.Index(all, name))
	})
}

// done tells what the holder did. What the GM's side does with its things, out of a fight, is for the GM alone.
func (h holder) done(err error) (commands.Reply, error) {
	if err != nil {
		return commands.Reply{}, err
	}
	reply := loot.Report(h.scene, h.rite.Account, "", h.who.Hidden || (h.who.Side != table.Party && h.who.ID == 0 && !h.c.Has(toOption)), h.who)
	if reply.Private || h.who.Side == table.Party {
		reply.Data = h.data()
	}
	return reply, nil
}
