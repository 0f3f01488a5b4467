package creation

import (
	"slices"

	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/selection"
)

const (
	sorceryLore    = "Sorcery Lore"
	startingSpells = 5
)

var handySorcery = []string{
	"Magic Missile", "Damage Resistance", "Damage Boosting", "Awareness", spells.NeutralizeMagic,
	"Mystic Light", "Mystic Vision", "Blur", "Intensify Healing", "Wing Foot",
}

// selectSorcery gives five spells at the archetype's level, and five more a step lower for a skill given up (pp. 26-27).
func (d *Draft) selectSorcery() error {
	if !d.Practices(Sorcery) {
		if given(d.choices.Sorcery) || given(d.choices.Trade) || given(d.choices.School) {
			return refusal.Newf("Only a Sorcerer starts with sorcery. Add archetype:Sorcerer or secondary:Sorcerer.")
		}
		return nil
	}
	own, chosen := d.Sheet.Homebrew, &d.SorcerySpells
	school, _ := schools.Shelf.Get(own, d.School)
	favorites := slices.Concat(school.Spells, handySorcery)
	*chosen = selection.Selection{Offered: selection.Favoring(favorites, spells.Names(own, spells.Sorcery)), Max: startingSpells}
	if given(d.choices.Trade) {
		if err := d.tradeSkill(); err != nil {
			return err
		}
		chosen.Max += startingSpells
	}
	if err := chosen.Take("sorcery spells", d.choices.Sorcery, chosen.Among("sorcery spell")); err != nil {
		return err
	}
	chosen.Fill(chosen.Max)
	level, secondary := d.tiers()
	if d.Primary.Magic != Sorcery {
		level = secondary
	}
	for at, name := range chosen.Taken {
		d.learn(level-step*(at/startingSpells), name)
	}
	return nil
}

func (d *Draft) tradeSkill() error {
	if d.choices.Benchmark != nil {
		return refusal.Newf("A benchmarked sorcerer has no archetype skill to trade. Name more spells in skills instead (p. 27).")
	}
	spare := slices.DeleteFunc(d.skillsOf(d.Primary), func(name string) bool {
		return slices.Contains(d.needed(), name) || name == d.nativeSkill()
	})
	name, err := names.Match("archetype skill to trade", d.choices.Trade, spare)
	delete(d.Sheet.Skills, name)
	if slices.Contains(d.skillsOf(d.Secondary), name) {
		_, secondary := d.tiers()
		d.learn(secondary, name)
	}
	return err
}
