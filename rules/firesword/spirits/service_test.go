package spirits_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
)

// The dove of p. 54, with 2 points of Greater Healing and flight.
func TestCultPrices(t *testing.T) {
	for bond, want := range map[sheet.Bond]int{sheet.PassiveCult: 4, sheet.ActiveCult: 8, sheet.Allied: 8} {
		if got := spirits.CultPrice(bond, 2, true); got != want {
			t.Errorf("%s costs %d, not %d", bond, got, want)
		}
	}
}

func TestUpkeep(t *testing.T) {
	for _, test := range []struct {
		kind  string
		power int
		bond  sheet.Bond
		want  []int
	}{
		{"Hag Spirit", 12, sheet.InFetish, []int{1, 0, 0, 0, 0, 0, 0, 0}},
		{"Hag Spirit", 17, sheet.InFetish, []int{3, 0, 0, 0, 0, 0, 0, 0}},
		{"Hag Spirit", 22, sheet.InFetish, []int{5, 1, 0, 0, 0, 0, 0, 0}},
		{"Hag Spirit", 27, sheet.InFetish, []int{5, 5, 0, 0, 0, 0, 0, 0}},
		{"Curse Spirit", 4, sheet.InFetish, []int{1, 1, 0, 1, 0, 0, 0, 0}},
		{"Ancestor Spirit", 3, sheet.InFetish, []int{1, 1, 0, 1, 0, 1, 0, 0}},
		{"Disease Spirit", 4, sheet.InFetish, []int{1, 1, 0, 1, 0, 1, 0, 1}},
		{"Object Spirit", 6, sheet.Pact, []int{0, 0, 1, 0, 0, 1, 0, 0}},
		{"Passion Spirit", 18, sheet.InFetish, []int{0, 0, 0, 0, 0, 0, 0, 0}},
		{"Banshee", 12, sheet.ActiveCult, []int{0, 1, 0, 1, 0, 0, 0, 0}},
	} {
		master := gokleya()
		spirit := &sheet.Spirit{Being: sheet.Being{Type: test.kind, Power: test.power}, Bond: test.bond}
		if _, err := spirits.Grant(master, spirits.Gift{Spirit: spirit}); err != nil {
			t.Fatal(err)
		}
		var paid []int
		for range test.want {
			award := &table.Award{Unspent: 5}
			spirits.Hooks.SessionEnds(master, &table.Award{}, false, nil)
			spirits.Hooks.SessionEnds(master, award, true, nil)
			paid = append(paid, 5-award.Unspent)
		}
		if !slices.Equal(paid, test.want) {
			t.Errorf("%s of Power %d takes %v, not %v", test.kind, test.power, paid, test.want)
		}
	}
}

// Gokleya's Summoning of 14 (p. 38) calls nothing stronger, and overcomes at 19 (p. 20).
func TestSummoning(t *testing.T) {
	ghost, _ := kinds.Shelf.Get(nil, "Ghost")
	summon := func(power int, dice ...int) (*sheet.Spirit, error) {
		spirit := &sheet.Spirit{Being: sheet.Being{Power: power}}
		_, err := spirits.Summon(&table.Fight{}, gokleya(), ghost, spirit, nil, dicetest.Exactly(t, dice...))
		return spirit, err
	}
	if _, err := summon(15); err == nil {
		t.Error("Power 15 comes")
	}
	if spirit, _ := summon(0, 6, 6, 6, 18, 13); spirit.Power != 14 || spirit.Bond != sheet.Summoned {
		t.Errorf("got %s", spirit)
	}
	if spirit, _ := summon(14, 12, 13); spirit.Bond != sheet.Resentful {
		t.Errorf("got %s", spirit)
	}
}

// A fetish is measured against the Power that is left after paying for it (p. 39).
func TestTheLeastFetishThatHolds(t *testing.T) {
	for power, points := range map[int]int{21: 1, 22: 2, 30: 2, 31: 3, 38: 3, 39: 0} {
		shaman, rolls := gokleya(), []int{5}
		spirit := serve(t, shaman, "Ghost", power, sheet.Pact)
		if points == 0 {
			rolls = nil
		}
		_, err := spirits.Bind(&table.Fight{}, shaman, spirit, 0, dicetest.Exactly(t, rolls...))
		if left := sheet.Of(shaman).Characteristics[table.Power]; spirit.Fetish != points || left != 22-points ||
			(err != nil) != (points == 0) {
			t.Errorf("Power %d: %d points, Power %d left, %v", power, spirit.Fetish, left, err)
		}
	}
}

func TestFetishLimits(t *testing.T) {
	shaman := person("Shaman", 9, map[string]int{"Tradition Lore": 15})
	serve(t, shaman, "Ghost", 5, sheet.InFetish)
	mighty := serve(t, shaman, "Hag Spirit", 19, sheet.InFetish)
	third := serve(t, shaman, "Ghost", 5, sheet.Pact)
	if _, err := spirits.Bind(&table.Fight{}, shaman, third, 0, dicetest.Exactly(t)); err == nil {
		t.Error("Power 8 keeps three fetishes")
	}
	serve(t, shaman, "Animal Spirit", 4, sheet.Fetch)
	if _, err := spirits.Bind(&table.Fight{}, shaman, third, 0, dicetest.Exactly(t, 5)); err != nil ||
		spirits.FetishLimit(sheet.Of(shaman)) != 4 {
		t.Errorf("Power 8 and a fetch of 4: %v", err)
	}
	if _, err := spirits.UseSkill(&table.Fight{}, shaman, mighty, "Power", nil, dicetest.Exactly(t)); err != nil ||
		slices.Contains(sheet.Of(shaman).Spirits, mighty) {
		t.Errorf("a spirit of over twice her Power stays: %v", err)
	}
}

func TestChanneling(t *testing.T) {
	for _, test := range []struct {
		power int
		dice  []int
		holds bool
	}{{44, []int{5}, true}, {45, []int{5}, false}, {89, []int{15, 5}, true}, {10, []int{16}, false}} {
		shaman := gokleya()
		ancestor := serve(t, shaman, "Ancestor Spirit", test.power, sheet.Pact)
		if _, err := spirits.Channel(&table.Fight{}, shaman, ancestor, nil, dicetest.Exactly(t, test.dice...)); err != nil ||
			spirits.Channels(sheet.Of(shaman), ancestor) != test.holds {
			t.Errorf("%+v: %v", test, err)
		}
		if _, err := spirits.Channel(&table.Fight{Now: table.Day - 1}, shaman, ancestor, nil, dicetest.Exactly(t)); err == nil {
			t.Error("twice in a day")
		}
	}
}

func TestALostSpiritIsHardToSummonAfterItsMonth(t *testing.T) {
	shaman := gokleya()
	ghost, month := serve(t, shaman, "Ghost", 15, sheet.InFetish), &table.Fight{Now: table.Month}
	ghost.Away = &sheet.Absence{Why: "banished", Until: table.Expiry{Time: table.Month}, Summon: "hard"}
	if _, err := spirits.Recall(&table.Fight{}, shaman, ghost, nil, nil, dicetest.Exactly(t)); err == nil {
		t.Error("summoned early")
	}
	spirits.Hooks.TimePasses(month, shaman, 0, nil)
	for _, face := range []int{5, 3} {
		if _, err := spirits.Recall(month, shaman, ghost, nil, nil, dicetest.Exactly(t, face)); err != nil ||
			(ghost.Away == nil) != (face == 3) {
			t.Errorf("14 − 10 on a %d: %v, %v", face, ghost.Away, err)
		}
	}
}

func TestAHerbMakesDiscorporationSure(t *testing.T) {
	shaman := gokleya()
	*shaman.Effects() = table.Effects{{Name: "Herb", Modifiers: table.Modifiers{{Aspect: spirits.SureDiscorporation}}}}
	if _, err := spirits.Discorporate(&table.Fight{}, shaman, nil, dicetest.Exactly(t)); err != nil || !spirits.IsDiscorporate(shaman) {
		t.Errorf("still in the body: %v", err)
	}
}
