package statblock

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Creature starts from the entry of the sheet's species, so that a broo still carries disease.
func (r *reader) Creature(name string, of table.Sheet, dice map[table.Characteristic]string) table.Shelved {
	s := of.(*sheet.Sheet)
	kind := s.Kind()
	kind.Entry = table.Entry{Name: name, Judge: kind.Judge}
	kind.Traits = names.Distinct(s.Nature())
	kind.Anatomy = s.Anatomy().Name
	kind.Characteristics = map[table.Characteristic]string{}
	for key, level := range s.Characteristics {
		kind.Characteristics[key] = cmp.Or(dice[key], strconv.Itoa(level))
	}
	if s.Stride != nil {
		kind.Move, kind.MoveDivisor = *s.Stride, 0
	}
	r.rearm(&kind, s)
	held := func(spell sheet.Holding) string { return spell.Name + prose.Optional(" %d", spell.Points) }
	kind.Kit = creatures.Kit{
		Trained: s.Skills, Carries: s.Weapons, Wears: s.Armor, Battle: prose.Each(s.Battle, held), Divine: prose.Each(s.Divine, held),
	}
	// Hit points that go with the average of some dice are not those of every roll.
	if dice[table.Constitution]+dice[table.Size] == "" {
		kind.HitPoints = s.GivenHitPoints
	}
	others := prose.Join(". ", s.Description, prose.Labelled("Cults", prose.Strings(s.Cults)),
		prose.Labelled("Chaotic features", s.Features), s.Notes)
	kind.Notes = slices.Concat(table.Paragraphs(others), kind.Notes)
	return kind
}

// rearm leaves a species only the natural weapons that the block does not have, under any name that ends as theirs does.
func (r *reader) rearm(kind *creatures.Creature, s *sheet.Sheet) {
	carried := core.WeaponNames(s.Arms())
	kind.Attacks, kind.Touches = slices.Clone(kind.Attacks), slices.Clone(kind.Touches)
	kind.Weapons = slices.DeleteFunc(slices.Clone(kind.Weapons), func(line string) bool {
		natural, _ := core.ParseWeapon(r.own, line)
		at := slices.IndexFunc(carried, func(name string) bool { return strings.HasSuffix(names.Fold(name), names.Fold(natural.Name)) })
		if at >= 0 {
			rename(kind, natural.Name, carried[at])
		}
		return at >= 0
	})
}

func rename(kind *creatures.Creature, from, to string) {
	for at, name := range kind.Attacks {
		if name == from {
			kind.Attacks[at] = to
		}
	}
	for at, touch := range kind.Touches {
		if touch.Weapon == from {
			kind.Touches[at].Weapon = to
		}
	}
}
