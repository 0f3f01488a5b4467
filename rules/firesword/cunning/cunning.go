// Package cunning tells the tactics what a fighter of Fire and Sword can do, and what each thing is worth.
package cunning

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// Rules is the game's table.Cunning.
type Rules struct{}

// A study is one fighter's repertoire being drawn up.
type study struct {
	table.Repertoire
	fight *table.Fight
	who   *table.Combatant
	sheet *sheet.Sheet
	// blowTags are those of an attack with their usual weapon, and landing is its chance to get past a parry.
	blowTags []string
	landing  float64
}

func (Rules) Repertoire(fight *table.Fight, who *table.Combatant) table.Repertoire {
	s := &study{fight: fight, who: who, sheet: sheet.Of(who)}
	s.weighWeapons()
	s.addSpells()
	s.addTalents()
	s.addSpirits()
	s.addItems()
	s.Weigh = func(spell *table.Effect) (table.Benefit, float64) { return s.worthsOfBearing(*spell).Best() }
	return s.Repertoire
}

func (Rules) Mettle(who *table.Combatant) table.Mettle {
	s := sheet.Of(who)
	kind := s.Kind()
	return table.Mettle{
		Fearless: slices.ContainsFunc(fearless, kind.Has) || len(s.Effects.BearingOn(spells.Berserk)) > 0,
		Wild:     kind.Has(creatures.Beast) || kind.Has(creatures.Mindless),
		Lame:     len(s.Effects.BearingOn(table.Forbid, "move")) > 0,
		Battered: s.Condition.WorseThan(sheet.Healthy),
	}
}

var fearless = []creatures.Trait{creatures.Mindless, creatures.Undead, creatures.Elemental, creatures.Demon, creatures.Spirit}

func (Rules) FightingSkills(of table.Sheet) []string {
	s := of.(*sheet.Sheet)
	fighting := []string{sheet.Dodge}
	for _, name := range s.Weapons {
		weapon, _ := s.Weapon(name)
		fighting = append(fighting, weapon.Skill, weapon.Parry)
	}
	for _, spell := range s.Spells {
		fighting = append(fighting, s.CastingSkill(spell))
	}
	return table.Filter(s.SkillNames(), func(name string) bool {
		isMartial := strings.HasSuffix(name, " Attack") || strings.HasSuffix(name, " Parry")
		return isMartial || slices.Contains(fighting, name) || s.IsSorcerySkill(name)
	})
}
