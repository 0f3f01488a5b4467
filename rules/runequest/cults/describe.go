package cults

import (
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

func (c Cult) Figures(*table.Homebrew) []string {
	magic, divine := prose.Labelled("Cult magic (2/4/6)", c.CultMagic), c.Divine
	if c.Spirit {
		magic = prose.Labelled("Spirit magic", append(prose.Given(prose.If(!c.OnlyListed, "any")), c.CultMagic...))
	}
	if c.Common {
		divine = append([]string{"all common"}, divine...)
	}
	friends := prose.Each(c.Associates, func(friend Associate) string { return prose.Bracketed(friend.Cult, friend.Gives...) })
	return prose.Given(
		prose.Optional("Worshippers: %s", c.Worshippers), prose.Optional("Duties: %s", c.Duties),
		prose.Labelled("Skills", c.Skills), prose.Labelled("But not", c.NotSkills), prose.Labelled("Also trains", c.AlsoTrains),
		prose.If(c.OwnLanguage, "Speak is for one's own language."), prose.Labelled("Ranks", c.Ranks),
		prose.Optional("An initiate needs %d%% in a cult skill.", c.Mastery),
		magic, prose.Labelled("Cult magic (4/6/8)", c.Specialties), prose.Labelled("Cult magic (1/2/4)", c.Lesser),
		prose.Labelled("Sorcery", c.Sorcery), prose.Labelled("Divine magic", divine), prose.Labelled("One-use", c.OneUse),
		prose.Labelled("Its Rune Lords learn", c.LordSpells), prose.Labelled("Its priests learn", c.PriestSpells),
		prose.Labelled("Its shamans and priests learn", c.ShamanSpells),
		prose.Labelled("Associates", friends), prose.Labelled("Subcults", prose.Strings(c.Subcults)),
		prose.Labelled("Free to initiates", c.Gifts), prose.Labelled("Initiates must learn", c.Required),
		prose.Labelled("Never more than", c.Ceilings), prose.Labelled("Forbidden", slices.Concat(c.Forbids, c.ForbidsSorcery)),
		prose.Labelled("Forbidden, any spell of", c.ForbidsSubjects),
		prose.Labelled("Also admits", c.Admits),
		c.Note,
	)
}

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
	in("required", c.Required, spells.Battle)
	in("shaman_spells", c.ShamanSpells, spells.Divine)
	in("divine", c.Divine, spells.Divine)
	in("one_use", c.OneUse, spells.Divine)
	in("lord_spells", c.LordSpells, spells.Divine)
	in("priest_spells", c.PriestSpells, spells.Divine)
	in("forbids", c.Forbids, spells.Battle, spells.Divine)
	for at, friend := range c.Associates {
		in(table.FieldOf("associates", at, "gives"), friend.Gives, spells.Divine)
	}
	for at, subcult := range c.Subcults {
		in(table.FieldOf("subcults", at, "cult_magic"), subcult.CultMagic, spells.Battle)
		in(table.FieldOf("subcults", at, "divine"), subcult.Divine, spells.Divine)
		v.Needs(table.FieldOf("subcults", at, "name"), subcult.Name != "")
		if strings.ContainsAny(subcult.Name, "(),;+") {
			v.Failf(table.FieldOf("subcults", at, "name"), "cannot have brackets, commas, semicolons or a plus")
		}
	}
	for _, sort := range c.Admits {
		table.OneOf(v, "admits", sort, Shaman, Sorcerer)
	}
}
