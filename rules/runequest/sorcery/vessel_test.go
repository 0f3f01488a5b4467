package sorcery_test

import (
	"testing"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

func withVessel(t *testing.T, power int, settings ...string) *study {
	t.Helper()
	s := newStudy(t, append(settings, "vessel_sorcery=on")...)
	s.own().VestedPower = power
	return s
}

func (s *study) transfer(spell string) {
	s.Helper()
	s.work(func(r *sheet.Rite) error {
		return sorcery.Transfer(r, spell, "", func(*table.Combatant) bool { return true })
	}, 50)
}

func TestAVesselStrengthensAttackAndDefence(t *testing.T) {
	for power, want := range map[int][2]int{0: {0, 0}, 1: {1, 1}, 6: {1, 2}, 10: {1, 2}, 11: {2, 3}} {
		if attack, defence := withVessel(t, power).own().VesselStrength(); [2]int{attack, defence} != want {
			t.Errorf("%d Power gives %+d and %+d, want %v", power, attack, defence, want)
		}
	}
	s := withVessel(t, 11, "vessel_strength=magic points")
	s.own().VesselSpent = 6
	_, defence := s.own().VesselStrength()
	s.expect("the defence by 5 magic points", defence, 1)
}

func TestSirMichaelsQuest(t *testing.T) {
	s := withVessel(t, 9)
	knight := sheet.Of(s.friend)
	knight.Characteristics[table.Power] = 12
	s.cast("Increase STR 5; maintain", s.friend, 50)
	s.cast("Resist Magic 4; maintain", s.friend, 50)
	s.expect("committed", s.own().Committed(), 9)
	s.refuses(s.invocation("Mystic Vision; maintain"), "has 0 to spare")
	s.transfer("Increase STR")
	s.transfer("Resist Magic")
	s.expect("committed", s.own().Committed(), 2)
	s.expect("his daily return", casting.DailyPoints(knight), 3)
	s.expect("the Vessel's magic points", s.own().VesselPoints(), 0)
	knight.SetMagicPoints(1)
	s.pass(table.Day)
	s.expect("his magic points", knight.MagicPoints(), 4)
	s.expect("the Vessel's magic points", s.own().VesselPoints(), 7)
}

func TestTheOptionsOfUpkeepAndTransfer(t *testing.T) {
	s := withVessel(t, 9, "vessel_upkeep=per spell")
	s.cast("Increase STR 5; maintain", s.friend, 50)
	s.expect("committed", s.own().Committed(), 1)

	s = withVessel(t, 9, "vessel_transfer=by duration")
	s.own().Skills["Duration"] = 24
	s.cast("Increase STR 5; maintain", s.friend, 50)
	s.cast("Increase DEX 2; maintain", s.friend, 50)
	s.transfer("Increase STR")
	s.transfer("Increase DEX")
	s.expect("committed", s.own().Committed(), 3+1)
	s.expect("the daily return", casting.DailyPoints(sheet.Of(s.friend)), 10-7)
}

func TestTheTwoWeekDamageBoost(t *testing.T) {
	for settings, chance := range map[string]int{"vessel_chance=spell": 77, "vessel_chance=lowest": 44} {
		for with, power := range map[string]int{"ritual": 18, "pow duration": 17} {
			s := withVessel(t, 0, settings)
			s.own().Skills = map[string]int{"Damage Boost": 77, "Intensity": 56, "Duration": 44}
			invocation := s.invocation("Damage Boost 7; " + with)
			invocation.Duration = "2 weeks"
			cast := s.invoke(invocation, 40)
			s.expect("the chance", cast.Roll.Effective, chance)
			s.expect("the cost", cast.Cost, 9)
			s.expect("Power", s.own().Characteristic("pow"), power)
			boost, err := s.own().Effects.Spell("Boost Damage")
			if err != nil {
				t.Fatal(err)
			}
			s.expect("the end", int(boost.Until.Time), int(2*table.Week))
			s.expect("what dispels it", boost.Magic.Effect+boost.Magic.Backing, 14)
		}
	}
}

func TestAnOngoingRitualTakesAllAttentionAndThenRest(t *testing.T) {
	s := withVessel(t, 0)
	invocation := s.invocation("Resist Magic 2; ritual")
	invocation.Duration = "1"
	s.invoke(invocation, 50)
	s.refuses(s.invocation("Mystic Vision"), "whole mind")
	s.pass(table.Week + table.Day)
	s.refuses(invocation, "must rest")
	s.pass(2 * table.Day)
	s.invoke(invocation, 50)
}

func TestAPreparedSpellCommitsItsMagicPoints(t *testing.T) {
	for setting, faces := range map[string][]int{"roll": {50, 50, 5}, "automatic": {50, 5}} {
		s := withVessel(t, 6, "vessel_preparation="+setting)
		s.cast("Palsy 6; prepare", nil, 50)
		s.expect("uncommitted", s.own().Uncommitted(), 0)
		if setting == "roll" {
			s.cast("Palsy", s.foe, 96)
		}
		s.expect("the cost of releasing it", s.cast("Palsy", s.foe, faces...).Cost, 0)
		s.expect("its Intensity", (*s.foe.Effects())[0].Magic.Points, 6)
		s.expect("uncommitted", s.own().Uncommitted(), 6)
		s.expect("the Vessel's magic points", s.own().VesselPoints(), 0)
	}
}

func TestOnesOwnRitualSpellCountsDoubleAndHasDoubleTheChance(t *testing.T) {
	for face, committed := range map[int]int{50: 0, 51: 5} {
		s := withVessel(t, 5)
		s.cast("Increase STR 5; maintain", s.friend, 50)
		s.cast("Neutralize Magic 5", s.friend, 50, face)
		s.expect("committed", s.own().Committed(), committed)
	}
}

func TestAGoodRollCanStrengthenAndALapseHalves(t *testing.T) {
	s := withVessel(t, 0, "vessel_results=stronger")
	s.expect("the cost", s.cast("Remove Life 2", s.foe, 10, 3, 50).Cost, 2)
	s.expect("the damage", sheet.Of(s.foe).Damage(), 5)
	s.own().Lapsed, s.own().Skills["Palsy"] = true, 60
	s.expect("the chance", s.cast("Palsy", s.foe, 96).Roll.Effective, 30)
	s.chosen["vessel_strictures"] = "bonus"
	s.expect("the chance", s.cast("Palsy", s.foe, 96).Roll.Effective, 60)
}
