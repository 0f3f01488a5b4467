package combat_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func TestDamage(t *testing.T) {
	t.Parallel()
	flame, twice := table.Modifier{Aspect: core.FlameDice, Amount: 3}, table.Modifier{Aspect: core.WeaponDice, Amount: 1}
	for name, c := range map[string]struct {
		spell           table.Modifiers
		faces           []int
		damage, through int
	}{
		"a hit meets armor and spells":    {nil, []int{60, 12, 8}, 8, 3},
		"a special adds the dice again":   {nil, []int{12, 12, 4, 3, 30}, 7, 2},
		"a critical ignores both":         {nil, []int{3, 12, 2, 1, 30}, 3, 3},
		"fire replaces the dice":          {table.Modifiers{flame}, []int{60, 12, 1, 2, 3}, 6, 1},
		"a special adds the dice to fire": {table.Modifiers{flame}, []int{12, 12, 1, 2, 3, 2, 30}, 8, 3},
		"a true weapon rolls twice":       {table.Modifiers{twice}, []int{60, 12, 4, 5}, 9, 4},
		"fire or the true weapon":         {table.Modifiers{flame, twice}, []int{60, 12, 1, 2, 3, 4, 3}, 7, 2},
		"strength brings a damage bonus": {
			table.Modifiers{{Aspect: core.OnCharacteristic, Amount: 1, On: []string{"str"}}}, []int{60, 12, 5, 4}, 9, 4,
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDuel(t)
			d.set(d.bor, "armor 3")
			d.enchant(d.bor, table.Modifier{Aspect: table.OnArmor, Amount: 2})
			d.enchant(d.ana, c.spell...)
			if blow := d.strike("", c.faces...)[0].Blow; blow.Damage() != c.damage || blow.Through != c.through {
				t.Errorf("got %d damage, %d through", blow.Damage(), blow.Through)
			}
		})
	}
}

// Of 12 hit points, a leg, the abdomen and the head have 4, the chest 5 and an arm 3.
func TestWounds(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		location     string
		points, lost int
		condition    string
	}{
		{"left arm", 3, 3, "wounded"}, {"left arm", 30, 6, "incapacitated"}, {"right leg", 7, 7, "wounded"},
		{"abdomen", 4, 4, "incapacitated"}, {"chest", 4, 4, "wounded"}, {"chest", 5, 5, "incapacitated"}, {"chest", 10, 10, "dead"},
		{"head", 4, 4, "unconscious"}, {"head", 8, 8, "dead"},
		{core.General, 11, 11, "wounded"}, {core.General, 12, 12, "unconscious"}, {core.General, 23, 23, "unconscious"},
		{core.General, 24, 24, "dead"},
	} {
		d := newDuel(t)
		dealt, _ := harm.Deal(d.bor, harm.Hit{Terms: harm.Damage("", c.points), Location: c.location}, nil)
		if s := sheet.Of(d.bor); s.Damage() != c.lost || s.Condition() != c.condition || dealt.Incapacitated == (c.condition == "wounded") {
			t.Errorf("%+v: lost %d, and is %s", c, s.Damage(), s.Condition())
		}
	}
}

func TestIncompleteCreaturesHitPoints(t *testing.T) {
	t.Parallel()
	for want, characteristics := range map[int]map[table.Characteristic]int{
		13: {table.Constitution: 10, table.Size: 15}, 15: {table.Size: 15}, 10: {table.Constitution: 10}, 0: {table.Power: 20},
	} {
		if got := (&sheet.Sheet{Basics: table.Basics{Characteristics: characteristics}}).HitPoints(); got != want {
			t.Errorf("%v: got %d, want %d", characteristics, got, want)
		}
	}
}

func TestAUselessArmHalvesTheOtherAndDropsTheBow(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	sheet.Of(d.ana).SetWound("right arm", 3)
	weapons, chance := d.rules.Weapons(d.ana), d.strike("", 31)[0].Blow.Attack.Effective
	if slices.Contains(weapons, "Bow") || chance != 30 {
		t.Errorf("has %v at %d", weapons, chance)
	}
}

func TestMissilesAreDodgedOnlyByThoseWhoDefend(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.set(d.bor, "Dodge 50")
	if blow := d.strike("bow", 40, 50)[0].Blow; blow.Hit {
		t.Error("the dodge did nothing")
	}
	d.bor.Order.Action = table.AttackOnce
	if blow := d.strike("bow", 40, 12, 1)[0].Blow; !blow.Hit || blow.Parry != nil {
		t.Errorf("got %+v", blow)
	}
}

func TestAConjuredMissileHasNoSpecial(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.enchant(d.ana, table.Modifier{Aspect: table.ExtraShot, Amount: 1})
	if account := d.strike("bow", 10, 1, 1, 1, 10, 5, 1); account[0].Blow.Damage() != 2 || account[1].Blow.Damage() != 1 {
		t.Errorf("got %d and %d", account[0].Blow.Damage(), account[1].Blow.Damage())
	}
}
