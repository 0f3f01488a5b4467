package rewards_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

func TestItemsGiveTheirFigures(t *testing.T) {
	for _, test := range []struct {
		table  string
		faces  []int
		used   bool
		aspect table.Aspect
		tags   []string
		want   int
	}{
		{"Loot", []int{10, 1}, true, table.OnArmor, nil, 3},
		{"Loot", []int{13, 1}, true, table.OnDamage, []string{"bow", "Troll"}, 5},
		{"Loot", []int{13, 1}, true, table.OnDamage, []string{"bow", "Ork"}, 0},
		{"Loot", []int{31, 1}, true, aspects.Incapacitate, []string{"Sword"}, 5},
		{"Loot", []int{33}, false, table.OnSkill, []string{"Charm"}, 2},
		{"Loot", []int{36}, true, table.OnDamage, []string{"sword"}, 4},
		{"Loot", []int{36}, true, table.OnDamage, []string{"bow"}, 0},
		{"Loot", []int{39}, false, table.OnSkill, []string{"Power"}, 0},
		{"Loot", []int{39}, false, table.OnSkill, []string{"Power", table.Luck}, 2},
		{"Loot", []int{42, 1}, true, aspects.OnFinalPace, nil, 100},
		{"Sorcery Items", []int{2, 4}, false, sheet.MagicStorage, nil, 6},
		{"Sorcery Items", []int{3}, false, table.OnSkill, []string{"Power", "resist"}, 4},
		{"Sorcery Items", []int{13}, false, spells.FreeIntensity, nil, 2},
		{"Sorcery Items", []int{17, 1, 1}, false, spells.Sphere, []string{"sorcery"}, 8},
		{"Sorcery Items", []int{17, 1, 1}, false, spells.Sphere, []string{"divine"}, 0},
		{"Divine Items", []int{1, 2}, false, table.OnSkill, []string{"Cult Lore"}, 3},
		{"Divine Items", []int{4}, false, table.OnStand, []string{"bow"}, 3},
		{"Divine Items", []int{8, 1}, false, table.OnSkill, []string{"Sword Attack"}, 3},
		{"Divine Items", []int{9}, false, table.ExtraDie, []string{"sword", "Scimitar"}, 3},
		{"Divine Items", []int{9}, false, table.ExtraDie, []string{"sword", "Sword"}, 0},
		{"Divine Items", []int{18, 1}, false, skills.OnCheck, []string{"Power"}, 0},
		{"Shamanic Items", []int{9}, true, table.OnArmor, nil, 4},
		{"Shamanic Items", []int{12}, false, skills.OnCheck, []string{"Power"}, 2},
		{"Herbalism", []int{17}, true, table.OnSkill, []string{"shamanic"}, 3},
	} {
		who, s := hero("Priscus")
		prize := prizeAt(test.table, 0, test.faces...)
		give(t, who, prize)
		if test.used {
			if err := rewards.Handle(rite(), handling(who)); err != nil {
				t.Fatal(err)
			}
		}
		if got := s.Modifiers(test.tags...).Sum(test.aspect); got != test.want {
			t.Errorf("%s gives %s %d on %v, want %d", prize.Name, test.aspect, got, test.tags, test.want)
		}
	}
}

func TestTwoOfAKindDoNoMoreThanOne(t *testing.T) {
	who, s := hero("Priscus")
	give(t, who, prizeAt("Divine Items", 1, 3))
	give(t, who, prizeAt("Divine Items", 1, 1))
	if got := s.Ability("Power").Modifiers.Sum(table.OnSkill); got != 4 {
		t.Errorf("crystals of +4 and +2 give %+d", got)
	}
}

func TestTheStaffDoublesPowerAndRegeneration(t *testing.T) {
	who, s := hero("Priscus")
	give(t, who, prizeAt("Sorcery Items", 20))
	s.Characteristics[table.Power] = 14
	if got := (table.Attempt{Ability: s.Ability("Power")}).Begin().Effective; got != 28 {
		t.Errorf("Power 14 is rolled at %d", got)
	}
	if sorcery.DailyPoints(s, 0) != 28 {
		t.Errorf("Power 14 regains %d a day", sorcery.DailyPoints(s, 0))
	}
}

// Whatever an item puts on a sheet leaves with it, and arrives whole.
func TestHandingOverLeavesNothingBehind(t *testing.T) {
	for _, name := range []string{"Loot", "Sorcery Items", "Divine Items", "Shamanic Items"} {
		each, _ := rewards.AllTables(nil).Get(name)
		for face := 1; face <= each.Die(); face++ {
			giver, from := hero("Priscus")
			taker, to := hero("Priscus")
			_, bare := hero("Priscus")
			prize := prizeAt(name, face)
			give(t, giver, prize)
			if len(from.Items) == 0 {
				continue
			}
			held := encoded(t, from)
			for len(from.Items) > 0 {
				parcel, err := rewards.Part(from, 0, 1)
				if err == nil {
					err = parcel.HandTo(rite(), taker)
				}
				if err != nil {
					t.Fatal(err)
				}
			}
			if len(from.Weapons) == 0 {
				from.Weapons = nil
			}
			if encoded(t, from) != encoded(t, bare) || encoded(t, to) != held {
				t.Errorf("%s leaves\n%s\nand arrives as\n%s", prize.Name, encoded(t, from), encoded(t, to))
			}
		}
	}
}

func TestASpellStoringRingMustBeFull(t *testing.T) {
	who, s := hero("Priscus")
	s.Spells = []sheet.DivineSpell{{Name: "Shield III"}, {Name: "Shield III"}, {Name: "Shield III"}, {Name: "Deadly Dart"}}
	give(t, who, prizeAt("Divine Items", 6, 1))
	for at, step := range []struct {
		spell string
		works bool
	}{{"Shield III", true}, {"Shield III", true}, {"Shield III", false}, {"Deadly Dart", true}, {"Shield III", true}} {
		h := handling(who)
		h.For = step.spell
		if err := rewards.Handle(rite(), h); (err == nil) != step.works {
			t.Fatalf("step %d: %v", at, err)
		}
	}
	if s.Modifiers().Sum(table.OnArmor) != 3 || len(s.Items[0].Stored) != 2 || len(s.Ready("Shield III")) != 1 {
		t.Errorf("a ring of 7 points ends as %s", encoded(t, s))
	}
}

func TestAttuning(t *testing.T) {
	for power, wins := range map[int]bool{100: true, 1: false} {
		who, s := hero("Priscus")
		s.Characteristics[table.Power] = power
		give(t, who, prizeAt("Divine Items", 20))
		if err := rewards.Handle(rite(), handling(who)); err != nil || s.Ability("Strength").TakesChecks != wins {
			t.Errorf("Power %d against 10: %v, %+v", power, err, s.Items[0])
		}
		if afraid := slices.Contains(s.Items[0].DoneWith, "Priscus"); afraid == wins || rewards.Handle(rite(), handling(who)) == nil {
			t.Errorf("Power %d leaves %+v", power, s.Items[0])
		}
	}
}
