package sorcery_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

func TestTheChaptersExample(t *testing.T) {
	for with, want := range map[string][2]int{"": {9, 11}, "; speed": {18, 6}, "; ease": {5, 22}} {
		s := newStudy(t)
		s.own().Skills = map[string]int{"Neutralize Magic": 75, "Intensity": 64, "Duration": 38, "Range": 51, "Speed": 85, "Ease": 85}
		invocation := s.invocation("Neutralize Magic 7" + with)
		invocation.Range = "2"
		got, err := s.preview(invocation)
		if err != nil || got.Skill != 75 || got.Limit != 8 || got.Points != 7 || [2]int{got.Cost, got.Ranks} != want {
			t.Errorf("%q: %+v, %v; want cost and ranks %v", with, got, err, want)
		}
	}
}

func TestCeremonyRaisesTheSpellsLimitAlone(t *testing.T) {
	s := newStudy(t)
	s.own().Skills["Mystic Vision"], s.own().Skills["Ceremony"], s.own().Skills["Intensity"] = 92, 40, 64
	invocation := s.invocation("Mystic Vision 7")
	invocation.Ceremony, invocation.Duration = 10, "4"
	if got, err := s.preview(invocation); err != nil || got.Skill != 102 || got.Limit != 10 {
		t.Errorf("%+v, %v; want 102%% and ten levels", got, err)
	}
	invocation.Spell, invocation.Duration = "Mystic Vision 8", ""
	s.refuses(invocation, "Intensity 64% allows 6")
}

func TestTheRollSetsTheCost(t *testing.T) {
	for face, want := range map[int]int{1: 1, 10: 4, 50: 7, 96: 1, 100: 7} {
		s := newStudy(t)
		s.cast("Mystic Vision 7", nil, face)
		s.expect("what is left", s.own().MagicPoints(), 18-want)
	}
}

func TestCombineRollsTheLowestSkillAndOneResistance(t *testing.T) {
	s := newStudy(t)
	s.own().Skills["Decrease DEX"] = 40
	cast := s.cast("Decrease STR 2; Decrease DEX 3", s.foe, 40, 50)
	s.expect("the chance", cast.Roll.Effective, 40)
	s.expect("the cost", cast.Cost, 5)
	s.expect("Strength and Dexterity", sheet.Of(s.foe).Characteristic("str")+sheet.Of(s.foe).Characteristic("dex"), 6+4)
}

func TestMultispellWithPowerDoubles(t *testing.T) {
	s := newStudy(t)
	s.expect("the cost", s.invoke(s.invocation("Increase STR 2; pow multispell", s.wizard, s.friend), 50).Cost, 4)
	s.expect("Strength", sheet.Of(s.friend).Characteristic("str"), 18)
	s.expect("Power", s.own().Characteristic("pow"), 17)
}

func TestAHeldSpellGoesOffOnTheDexterityRankOrIsLost(t *testing.T) {
	s := newStudy(t)
	s.cast("Remove Life 4; hold", nil, 50)
	s.refuses(s.invocation("Palsy 2; hold"), "only one spell")
	if got, _ := s.preview(s.invocation("Remove Life", s.foe)); got.Cost != 0 || got.Ranks != 2 {
		t.Errorf("releasing takes %+v", got)
	}
	s.cast("Remove Life", s.foe, 50)
	s.expect("the damage", sheet.Of(s.foe).Damage(), 4)

	s.cast("Palsy 2; hold", nil, 50)
	s.cast("Remove Life 2; pow hold", nil, 50)
	harm.Deal(s.wizard, harm.Hit{Terms: harm.Damage("", 1), Location: core.General}, dice.NewScript([]int{31}, nil))
	if ready := s.own().Ready(); len(ready) != 1 || ready[0].Bond != sheet.Hung {
		t.Errorf("after a failed concentration roll, %v is ready", ready)
	}
}

func TestAMaintainedSpellIsFedAndFallsWithItsKeeper(t *testing.T) {
	s := newStudy(t)
	s.cast("Increase STR 3; maintain", s.friend, 50)
	s.refuses(s.invocation("Increase DEX 3; maintain"), "only one spell")
	s.pass(table.Day)
	s.expect("magic points after feeding", s.own().MagicPoints(), 15)
	s.pass(table.Season)
	s.expect("Strength", sheet.Of(s.friend).Characteristic("str"), 16)
	s.own().SetMagicPoints(0)
	sorcery.Settle(s.fight, s.wizard)
	s.expect("Strength", sheet.Of(s.friend).Characteristic("str"), 10)
}

func TestAnIndependentSpellDrawsOnTheDailyReturnAndCountsDouble(t *testing.T) {
	s := newStudy(t)
	s.cast("Increase STR 3; pow maintain", s.friend, 50)
	s.expect("the daily return", casting.DailyPoints(s.own()), 17-3)
	s.cast("Neutralize Magic 5", s.friend, 50, 46)
	s.expect("spells kept", len(s.own().Kept), 1)
	s.cast("Neutralize Magic 5", s.friend, 50, 45)
	s.expect("the daily return", casting.DailyPoints(s.own()), 17)
}

func TestTheGreatestTapCountsAndBothDrain(t *testing.T) {
	s := newStudy(t)
	sheet.Of(s.foe).Characteristics["str"], s.own().Characteristics["str"] = 18, 6
	s.cast("Tap STR 7", s.foe, 50, 40, 50)
	s.cast("Tap STR 5", s.foe, 50, 40, 50)
	s.expect("the victim's Strength", sheet.Of(s.foe).Characteristic("str"), 18-12)
	s.expect("the caster's", s.own().Characteristic("str"), 6+7)
}

func TestResistDamageAndResistDeath(t *testing.T) {
	s := newStudy(t)
	body := sheet.Of(s.friend)
	hit := func(points int, place string, faces ...int) {
		s.script(faces, func(source dice.Source) error {
			harm.Deal(s.friend, harm.Hit{Terms: harm.Damage("", points), Location: place}, source)
			return nil
		})
	}
	body.GivenHitPoints = 11
	s.cast("Resist Death 3", s.friend, 50)
	s.cast("Resist Damage 5", s.friend, 50)
	hit(3, "chest", 41)
	hit(3, "chest", 40)
	s.expect("the damage", body.Damage(), 3)
	hit(24, core.General)
	if body.Dead {
		t.Error("27 points killed")
	}
	hit(1, core.General)
	if !body.Dead {
		t.Error("28 points did not kill")
	}
}

func TestConfusionForgetsASkill(t *testing.T) {
	s := newStudy(t)
	sheet.Of(s.foe).Skills["Dodge"] = 60
	s.cast("Cast Confusion 3", s.foe, 50, 50, 50)
	// What is forgotten is left at its base chance.
	for doubt, want := range map[int]int{30: sheet.Of(s.foe).BaseChance("Dodge"), 31: 60} {
		s.expect("the skill", core.Roll(sheet.Of(s.foe).Ability("Dodge"), nil, dice.NewScript([]int{doubt, 50}, nil)).Effective, want)
	}
}

func TestAMatrixIsHeldToItsMakersSkillAndServesAnyone(t *testing.T) {
	s := newStudy(t)
	invocation := s.invocation("Enchant Low Magic 4")
	s.own().Skills["Call Light"], invocation.Against = 73, "Call Light"
	s.refuses(invocation, "add 80%")
	invocation.Spell = "Enchant Low Magic 3"
	s.invoke(invocation, 50)
	delete(s.own().Skills, "Call Light")
	s.expect("the chance", s.cast("Call Light", nil, 50).Roll.Effective, 60)
}

func TestFamiliars(t *testing.T) {
	for _, c := range []struct {
		sorcery.Candidate
		faces            []int
		cost, mind, soul int
	}{
		{sorcery.Candidate{Name: "Cat", Lacks: 1, Power: 7}, []int{50, 2, 3}, 2, 11, 7},
		{sorcery.Candidate{Name: "Golem", Lacks: 6}, []int{50, 1, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, 7, 8, 6},
		{sorcery.Candidate{Name: "Wand"}, []int{50, 6, 6, 3, 4, 5}, 3, 18, 12},
	} {
		s := newStudy(t)
		s.own().Skills["Awaken Familiar"], s.own().Skills["Create Familiar"], s.own().Skills["Palsy"] = 60, 60, 40
		s.work(func(r *sheet.Rite) error { return sorcery.MakeFamiliar(r, c.Candidate) }, c.faces...)
		s.expect("Power", s.own().Characteristic("pow"), 18-c.cost)
		s.expect("concentration", core.Chance(s.own().Times("int", 3, core.Concentration), nil), 30+c.mind)
		s.expect("Palsy", s.cast("Palsy", s.foe, 96).Roll.Effective, 40+c.soul)
		s.expect("the familiar's spent points", s.own().Familiar.Spent, 1)
		s.refuses(table.Invocation{Casting: table.Casting{Spell: "Smother"}, Caster: s.wizard}, "does not know")
	}
}

func TestIndependentSpellsBeyondPowerLowerMagicPointsByTheExcess(t *testing.T) {
	s := newStudy(t)
	s.own().Adept = true
	for _, spell := range []string{"Increase STR 10", "Increase DEX 10"} {
		s.cast(spell+"; pow maintain", s.friend, 50)
		s.own().Stored = nil
	}
	s.refuses(s.invocation("Increase CON 10; pow maintain"), "twice Power")
	s.pass(table.Week)
	s.expect("magic points", s.own().MagicPoints(), 16-(20-16))
}

func TestTappedPowerIsMagicPointsWhileItLasts(t *testing.T) {
	s := newStudy(t)
	s.cast("Tap POW 4", s.foe, 1, 40, 50)
	s.expect("the victim's Power", sheet.Of(s.foe).Characteristic("pow"), 6)
	s.expect("magic points", s.own().MagicPoints(), 18-1+4)
	s.pass(10 * table.Minute)
	s.expect("magic points", s.own().MagicPoints(), 18-1)
}
