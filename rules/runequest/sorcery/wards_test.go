package sorcery_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func TestACircleMeetsTheMostThatAMissileCanDo(t *testing.T) {
	// The bow's 8 against 4 is 70%, and with Resist Damage 2 it is 60%. The die shows 1.
	for _, c := range []struct{ resist, face, damage int }{{0, 70, 1}, {0, 71, 0}, {2, 60, 1}, {2, 61, 0}} {
		s := newStudy(t)
		if s.cast("Protective Circle 4", nil, 50); c.resist > 0 {
			s.cast("Resist Damage 2", nil, 50)
		}
		sheet.Of(s.foe).Skills["Bow"] = 60
		s.foe.State, s.wizard.State = &combat.State{}, &combat.State{}
		s.script([]int{20, 12, 1, c.face}, func(source dice.Source) error {
			strike := table.Strike{Attacker: s.foe, Defender: s.wizard}
			strike.Weapon, strike.Free = "Bow", true
			_, err := combat.Rules{}.Attack(s.fight, strike, source)
			return err
		})
		s.expect("the damage", s.own().Damage(), c.damage)
	}
}
