package spirits_test

import (
	"testing"

	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func TestOnlyDoubleZeroLosesAllOfARitualsPower(t *testing.T) {
	// At 60%, both faces fumble.
	for face, lost := range map[int]int{99: 1, 100: 3} {
		c := newCamp(t)
		c.Battle = sheet.Holdings{{Name: "Armoring Enchantment", Points: 3}, {Name: "Binding Enchantment", Points: 3}}
		c.work(func(r *sheet.Rite) error {
			wanted := table.Casting{Spell: "Armoring Enchantment", Manipulations: table.Manipulations{Location: "head", With: "pow 3"}}
			_, err := table.SpellcraftOf(runequest.Game{}).Cast(c.fight, table.Invocation{Casting: wanted, Caster: c.shaman}, r.Source)
			return err
		}, face)
		c.expect("Power after armoring", c.Characteristic(table.Power), 14-lost)
		c.work(func(r *sheet.Rite) error {
			return relics.Enchant(r, relics.Work{Sort: relics.Binding, Item: "Jar", Power: 3}, 0)
		}, face)
		c.expect("Power after a binding", c.Characteristic(table.Power), 14-2*lost)
	}
}
