package sorcery_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

func TestACircleMeetsTheMostThatAMissileCanDo(t *testing.T) {
	// The bow's 8 against 4 is 70%, and with Resist Damage 2 it is 60%. The die shows 1.
	for _, c := range []struct{ resist, face, damage int }{{0, 70, 1}, {0, 71, 0}, {2, 60, 1}, {2, 61, 0}} {
		s := newStudy(t)
		s.cast("Protective Circle 4", nil, 50)
		if c.resist > 0 {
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

func TestAnUntreatedWoundBleedsAgainWhenResistBleedingEnds(t *testing.T) {
	s := newStudy(t)
	s.fight.Combatants = []*table.Combatant{s.friend}
	patient := sheet.Of(s.friend)
	patient.Wounds, patient.Bleeding = map[string]int{"chest": 5, "head": 4}, []string{"chest", "head"}
	s.cast("Resist Bleeding 2", s.friend, 50)
	ranks := sorcery.Hooks[0]
	if ranks.Due(s.fight) || len(patient.Bleeding) > 0 {
		t.Fatalf("%v bleed while the spell lasts", patient.Bleeding)
	}
	harm.Heal(s.friend, "head", 1)
	patient.Effects = nil
	if ranks.Due(s.fight) {
		ranks.Resolve(s.fight, nil)
	}
	if !slices.Equal(patient.Bleeding, []string{"chest"}) {
		t.Errorf("%v bleed, want the chest", patient.Bleeding)
	}
}

func TestASpellOfTheMindPassesBetweenSorcererAndFamiliar(t *testing.T) {
	for away, want := range map[bool]int{false: 2, true: 1} {
		for _, atFamiliar := range []bool{false, true} {
			s := newStudy(t)
			s.fight.Combatants = []*table.Combatant{s.friend, s.foe}
			s.friend.Side = table.Foes
			sheet.Of(s.foe).Familiar = &sheet.Familiar{Name: s.friend.Name, Intelligence: 10, Power: 10, Away: away}
			target := s.foe
			if atFamiliar {
				target = s.friend
			}
			s.expect("those affected", len(s.cast("Cast Fear 2", target, slices.Repeat([]int{50}, 2+want)...).Affected), want)
		}
	}
}
