package cunning

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

func (s *study) addItems() {
	for _, item := range s.sheet.Items {
		kind, _ := rewards.Items.Get(s.sheet.Homebrew, item.Kind)
		use := kind.Use
		if use == nil || use.WhenDown {
			continue
		}
		chance := 1.0
		if use.Skill > 0 {
			chance = chanceOf(use.Skill)
		}
		names := use.Spells
		if item.Filled {
			names = item.Stored
		}
		for _, name := range names {
			if spell := spells.Shelf.Shared(s.sheet.Homebrew, name); spell != nil {
				s.addItem(item.Name, use, s.moveOf(spell, max(1, use.Effect), chance))
			}
		}
		move := table.Move{Name: kind.Name}
		move.Benefit, move.Worth = s.worthsOfBearing(table.Effect{Modifiers: use.Modifiers, EndsOn: use.EndsOn}).Best()
		s.addItem(item.Name, use, move)
	}
}

// addItem finds the item by its name each time, since one that is used up leaves the list.
func (s *study) addItem(name string, use *rewards.Use, move table.Move) {
	place := func() int {
		return slices.IndexFunc(s.sheet.Items, func(item sheet.Item) bool { return item.Name == name && !item.Dormant })
	}
	move.Free, move.Targets = use.Free, 1
	move.Ready = func() bool { return place() >= 0 }
	move.Use = func(target *table.Combatant, source dice.Source) (table.Account, error) {
		rite := &sheet.Rite{Fight: s.fight, Source: source}
		err := rewards.HandleUnbidden(rite, rewards.Handling{User: s.who, Target: target, At: place(), For: move.Name})
		return rite.Account, err
	}
	s.add(move)
}
