package economy_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

func person(grade, silver int) (*table.Combatant, *sheet.Sheet) {
	s := sheet.New(nil)
	s.Name, s.FTE, s.Silver = "Lyra", grade, silver
	return &table.Combatant{Name: s.Name, Side: table.Party, Character: &table.Character{Owner: "ann", Sheet: s}}, s
}

func TestSavings(t *testing.T) {
	for _, test := range []struct {
		name    string
		change  func(*sheet.Sheet)
		present bool
		want    int
	}{
		{"grade 3", func(s *sheet.Sheet) { s.FTE = 3 }, true, 0},
		{"grade 5", func(s *sheet.Sheet) { s.FTE = 5 }, true, 0},
		{"grade 6", func(s *sheet.Sheet) { s.FTE = 6 }, true, 1},
		{"grade 14, p. 101", func(s *sheet.Sheet) { s.FTE = 14 }, true, 81},
		{"a craftsman, p. 103", func(s *sheet.Sheet) { s.Station = "Craftsman" }, true, 1},
		{"a poor warrior, p. 103", func(s *sheet.Sheet) { s.Station = "Poor Warrior" }, true, 0},
		{"a knight's land, p. 102", func(s *sheet.Sheet) { s.Estates = []sheet.Estate{{Name: "Redhill", Grade: 9}} }, true, 16},
		{"absent", func(*sheet.Sheet) {}, false, 0},
		{"absent on duty", func(s *sheet.Sheet) { s.Titles = []string{"Captain"} }, false, 9},
		{"dead", func(s *sheet.Sheet) { s.Condition = sheet.Dead }, true, 0},
		{"on a quest, p. 127", func(s *sheet.Sheet) {
			s.Titles, s.Tenures = []string{"Azadan"}, []sheet.Tenure{{Title: "Azadan", Raise: 1}}
			s.Effects = table.Effects{{Name: "Quest", Modifiers: table.Modifiers{{Aspect: sheet.Questing}}}}
		}, true, 4},
	} {
		who, s := person(8, 0)
		test.change(s)
		economy.Hooks.SessionEnds(who, &table.Award{}, test.present, nil)
		if s.Silver != test.want {
			t.Errorf("%s saves %d, want %d", test.name, s.Silver, test.want)
		}
	}
}

// The examples of p. 102. Lyra's 15,000 is the table's step from grade 9 to 10; from 10 to 11 it is 25,000.
func TestInvestment(t *testing.T) {
	for _, test := range []struct{ from, to, cost int }{{10, 11, 25_000}, {9, 10, 15_000}, {0, 8, 5000}} {
		who, s := person(test.from, test.cost)
		if got := economy.Shortfall(s, test.to); got != test.cost {
			t.Errorf("%+v: lacks %d", test, got)
		}
		if _, err := economy.Invest(who, test.cost-1); err != nil || s.Grade() != test.to-1 {
			t.Errorf("%+v: a silver short lives at %d, %v", test, s.Grade(), err)
		}
		if _, err := economy.Invest(who, 1); err != nil || s.Grade() != test.to || s.Silver != 0 {
			t.Errorf("%+v: lives at %d with %d left, %v", test, s.Grade(), s.Silver, err)
		}
	}
	if got := means.Bribe(8); got != 500 {
		t.Errorf("the bribe for grade 8 is %d, want a tenth of 5,000", got)
	}
}

// The trader has Bargain 22 and clout 3: 10 and 7 succeed, 10 and 2 are a special, and 1 and 7 fail.
func TestTradingRun(t *testing.T) {
	for _, test := range []struct {
		name                    string
		silver, sessions, place int
		volatile                bool
		faces                   []int
		paid, fetched           int
	}{
		{"p. 105, with 6,000 for its 7,000", 5000, 1, 1, false, []int{10, 7, 10, 7, 9, 3, 10, 7}, 5000, 6600},
		{"p. 105's last step, from 7,000", 5000, 2, 1, false, []int{10, 7, 10, 7, 9, 3, 10, 7}, 5000, 7700},
		{"a town's cap", 5000, 1, 0, false, []int{10, 7, 10, 7, 9, 3, 10, 7}, 5000, 5000},
		{"unsuitable goods", 5000, 1, 3, false, []int{1, 7, 10, 7, 9, 9, 10, 7}, 5000, 3000},
		{"specials and clout", 5000, 0, 3, false, []int{10, 7, 10, 2, 1, 1, 10, 2}, 3600, 6600},
		{"volatile failures", 7500, 0, 3, true, []int{10, 7, 1, 7, 9, 9, 1, 7}, 7500, 2500},
		{"too poor for a bad price", 6000, 0, 3, true, []int{10, 7, 1, 7, 9, 9, 10, 7}, 6000, 4000},
	} {
		who, s := person(0, test.silver)
		script := dice.NewScript(test.faces, dice.Seeded(1))
		s.Fame = 3
		trader := economy.Trader{
			Rite: &sheet.Rite{Fight: &table.Fight{}, Source: script}, Who: who, Bargain: table.Attempt{Ability: table.Ability{Level: 22}},
		}
		if err := trader.Buy(sheet.Cargo{Name: "perfume", Worth: 5000, Volatile: test.volatile}, economy.PurseOf(who)); err != nil ||
			s.Silver != test.silver-test.paid {
			t.Fatalf("%s: %d left after buying, %v", test.name, s.Silver, err)
		}
		for range test.sessions {
			economy.Hooks.SessionEnds(who, &table.Award{}, true, nil)
		}
		var stash wealth.Stash
		if err := trader.Sell(economy.Markets[test.place], stash.Purse(sheet.Coin)); err != nil || stash.Coins != test.fetched ||
			len(script.Left()) > 0 || script.Err() != nil {
			t.Errorf("%s: fetched %d, want %d; dice left %v; %v", test.name, stash.Coins, test.fetched, script.Left(), err)
		}
	}
}
