package statblock

import (
	"cmp"
	"slices"
	"strconv"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (r *reader) NeedsSpecies() bool {
	return r.kind.Speed != "" || r.kind.Impact != 0 || slices.ContainsFunc(r.kind.Attacks, r.isUnusual)
}

// isUnusual reports an attack that is not a listed weapon with its usual damage.
func (r *reader) isUnusual(attack creatures.Attack) bool {
	weapon, listed := gear.Weapons.Get(r.own, attack.Name)
	return !listed || attack.Complete(r.own).Damage() != weapon.Damage()
}

// Creature has the sheet's figures, with the block's ranges where it gave any.
func (r *reader) Creature(name string, of table.Sheet, dice map[table.Characteristic]string) table.Shelved {
	s := of.(*sheet.Sheet)
	kind := *s.Kind()
	kind.Entry = table.Entry{Name: name, Judge: kind.Judge}
	kind.Size, kind.Armor, kind.Shield = s.Size(), s.Armor, s.Shield
	kind.Speed, kind.Impact = cmp.Or(r.kind.Speed, kind.Speed), cmp.Or(r.kind.Impact, s.Impact())
	kind.Notes = table.Paragraphs(prose.Join(". ", s.Description, prose.Labelled("Spells", prose.Strings(s.Spells)), s.Notes))
	r.characterize(&kind, s, dice)
	r.train(&kind, s)
	return kind
}

// characterize gives only Power to a creature whose block has no more, since one with characteristics can be played.
func (r *reader) characterize(kind *creatures.Creature, s *sheet.Sheet, dice map[table.Characteristic]string) {
	kind.Power, kind.Characteristics = r.kind.Power, map[table.Characteristic]string{}
	if r.kind.Power != "" && r.lacks == len(table.Characteristics)-1 {
		return
	}
	for key, level := range s.Characteristics {
		kind.Characteristics[key] = cmp.Or(dice[key], strconv.Itoa(level))
	}
}

func (r *reader) train(kind *creatures.Creature, s *sheet.Sheet) {
	kind.Abilities, kind.Innate, kind.Parry, kind.Attacks = map[string]creatures.Range{}, nil, nil, slices.Clone(r.kind.Attacks)
	for skill, level := range s.Skills {
		kind.Abilities[skill] = creatures.Range{level}
		if given, is := r.ranges[skill]; is {
			kind.Abilities[skill] = given
		}
	}
	for _, name := range s.Weapons {
		isIt := func(attack creatures.Attack) bool { return names.Same(attack.Name, name) }
		if weapon, _ := s.Weapon(name); !slices.ContainsFunc(kind.Attacks, isIt) {
			weapon.Entry = table.Entry{Name: name}
			kind.Attacks = append(kind.Attacks, creatures.Attack{Weapon: weapon, Level: creatures.Range{s.Ability(weapon.Skill).Level}})
		}
	}
	for _, attack := range kind.Attacks {
		delete(kind.Abilities, attack.Complete(r.own).Skill)
	}
	defence := cmp.Or(r.kind.ParrySkill, sheet.Dodge)
	if s.Shield != gear.NoShield {
		defence = sheet.ShieldParry
	}
	kind.Parry, kind.ParrySkill = kind.Abilities[defence], r.kind.ParrySkill
	delete(kind.Abilities, defence)
}
