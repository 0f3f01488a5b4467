package cults

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Figures implements table.Figured.
func (c Cult) Figures(*table.Homebrew) (lines []string) {
	list := func(label string, entries ...string) {
		if len(entries) > 0 {
			lines = append(lines, prose.Labelled(label, entries))
		}
	}
	list("Skills", c.Skills...)
	list("Ranks", table.WordsOf(c.Ranks...)...)
	if c.Spirit {
		list("Spirit magic", append([]string{"any"}, c.CultMagic...)...)
	} else {
		list("Cult magic (2/4/6)", c.CultMagic...)
	}
	list("Cult magic (4/6/8)", c.Specialties...)
	list("Cult magic (1/2/4)", c.Lesser...)
	list("Sorcery", c.Sorcery...)
	if c.Common {
		list("Divine magic", append([]string{"all common"}, c.Divine...)...)
	} else {
		list("Divine magic", c.Divine...)
	}
	list("One-use", c.OneUse...)
	list("Its Rune Lords learn", c.LordSpells...)
	list("Its priests learn", c.PriestSpells...)
	var friends []string
	for _, friend := range c.Associates {
		friends = append(friends, prose.Bracketed(friend.Cult, friend.Gives...))
	}
	list("Associates", friends...)
	list("Free to initiates", c.Gifts...)
	list("Never more than", c.Ceilings...)
	list("Forbidden", c.Forbids...)
	list("Also admits", c.Admits...)
	return append(lines, c.Note)
}

// Vet implements table.Vetted.
func (c Cult) Vet(v *table.Vetting) {
	v.Within("skills", len(c.Skills), 1, table.MaxListed)
	in := func(field string, list []string, books ...spells.Book) {
		for _, line := range list {
			name, _ := spells.CutPoints(line)
			if !slices.ContainsFunc(books, func(book spells.Book) bool { _, found := book.Get(v.Own, name); return found }) {
				v.Failf(field, "names %.60q, which is not among the %s", name, books[0].Shelf.List())
			}
		}
	}
	in("cult_magic", c.CultMagic, spells.Battle)
	in("specialties", c.Specialties, spells.Battle)
	in("lesser", c.Lesser, spells.Battle)
	in("initiates_only", c.InitiatesOnly, spells.Battle)
	in("ceilings", c.Ceilings, spells.Battle)
	in("gifts", c.Gifts, spells.Battle)
	in("divine", c.Divine, spells.Divine)
	in("one_use", c.OneUse, spells.Divine)
	in("lord_spells", c.LordSpells, spells.Divine)
	in("priest_spells", c.PriestSpells, spells.Divine)
	in("forbids", c.Forbids, spells.Battle, spells.Divine)
	for at, friend := range c.Associates {
		in(table.FieldOf("associates", at, "gives"), friend.Gives, spells.Divine)
	}
	for _, sort := range c.Admits {
		table.OneOf(v, "admits", sort, "shaman", "sorcerer")
	}
}
