package politics_test

import (
	"testing"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/ritual/ritualtest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

func TestRequests(t *testing.T) {
	type tie = sheet.Tie
	for name, test := range map[string]struct {
		size          politics.Size
		status        int
		theirs        *int
		before, after tie
		faces         []int
		granted       bool
		checks        int
	}{
		"minor, for a service": {size: politics.Minor, status: 4, faces: []int{4}, granted: true, checks: 1},
		"minor, failed":        {size: politics.Minor, status: 4, faces: []int{5}},
		"minor, by status":     {size: politics.Minor, status: 5, faces: []int{5}, granted: true},
		"minor, by influence": {
			size: politics.Minor, before: tie{Influence: 9}, after: tie{Influence: 9}, faces: []int{1}, granted: true,
		},
		"minor, of a friend": {
			size: politics.Minor, before: tie{Relation: sheet.Friend}, after: tie{Relation: sheet.Friend}, granted: true,
		},
		"major": {
			size: politics.Major, status: 4, before: tie{Influence: 14}, after: tie{Influence: 13}, faces: []int{5}, granted: true,
		},
		"major, failed": {
			size: politics.Major, status: 4, before: tie{Influence: 14}, after: tie{Influence: 14}, faces: []int{6},
		},
		"major, as a client": {
			size: politics.Major, status: 4, after: tie{Influence: -1, Relation: sheet.Patron}, faces: []int{3, 3}, granted: true,
		},
		"major, of someone lesser": {
			size: politics.Major, status: 4, theirs: new(3), after: tie{Influence: -1}, faces: []int{3, 3}, granted: true,
		},
		"major, denied credit": {size: politics.Major, status: 4, faces: []int{3, 4}},
		"major, out of credit": {
			size: politics.Major, status: 2, before: tie{Influence: -2}, after: tie{Influence: -2}, faces: []int{1},
		},
		"huge":                  {size: politics.Huge, status: 4, before: tie{Favors: 1}, faces: []int{4}, granted: true},
		"huge, failed":          {size: politics.Huge, status: 4, before: tie{Favors: 1}, after: tie{Favors: 1}, faces: []int{30}},
		"huge, without a favor": {size: politics.Huge, status: 4, faces: []int{4}},
	} {
		t.Run(name, func(t *testing.T) {
			test.before.With, test.after.With = chakad, chakad
			who, s := person(func(s *sheet.Sheet) { s.Fame, s.Ties = test.status, []tie{test.before} })
			answer, err := politics.Request{
				Size: test.size, Pool: politics.Pool{With: chakad}, Status: test.theirs,
			}.Make(ritualtest.Rite(t, test.faces...), who)
			if err != nil || answer.Granted != test.granted || answer.Checks != test.checks || s.Tie(chakad) != test.after {
				t.Errorf("%+v with %v, %v", answer, s.Ties, err)
			}
		})
	}
}

func TestAChampionCountsOnlyInTheCult(t *testing.T) {
	who, s := person(holding("Champion (Vijeta)"))
	s.Ties = []sheet.Tie{{With: chakad, Influence: 10}, {With: "Vijeta", Influence: 10}}
	for _, test := range []struct {
		with    string
		highest int
	}{{chakad, 1}, {"Vijeta", 1 + 2 + 5}} {
		request := politics.Request{Size: politics.Minor, Pool: politics.Pool{With: test.with}}
		if !request.Roll(ritualtest.Rite(t, test.highest), who).Granted || request.Roll(ritualtest.Rite(t, test.highest+1), who).Granted {
			t.Errorf("with %s, %d is not the highest die that succeeds", test.with, test.highest)
		}
	}
}

func TestPools(t *testing.T) {
	for _, test := range []struct {
		own, second, lent int
		clout             int
		// left is own, second and lent after a favor. It is nil if none can be had.
		left []int
	}{
		{own: 14, clout: 2},
		{own: 15, clout: 3, left: []int{5, 0, 0}},
		{own: 10, second: 10, clout: 2, left: []int{0, 8, 0}},
		{own: 5, lent: 14, clout: 1 + 2, left: []int{0, 0, 7}},
		{own: 5, second: 5, lent: 5, clout: 2, left: []int{0, 0, 3}},
	} {
		who, s := person(func(s *sheet.Sheet) {
			s.Ties = []sheet.Tie{{With: chakad, Influence: test.own}, {With: "Guild", Influence: test.second}}
		})
		lender, other := person(func(s *sheet.Sheet) { s.Ties = []sheet.Tie{{With: chakad, Influence: test.lent}} })
		pool := politics.Pool{
			With: chakad, Combined: map[bool]string{true: "Guild"}[test.second > 0],
			Lender: map[bool]*table.Combatant{true: lender}[test.lent > 0],
		}
		if got := politics.Clout(who, pool, "").Sum(politics.OnClout); got != test.clout {
			t.Errorf("%+v: clout %d", test, got)
		}
		err := pool.BuyFavor(ritualtest.Rite(t), who)
		left := [3]int{s.Tie(chakad).Influence, s.Tie("Guild").Influence, other.Tie(chakad).Influence}
		if (err == nil) != (test.left != nil) || (err == nil && (left != [3]int(test.left) || s.Tie(chakad).Favors != 1)) {
			t.Errorf("%+v: left %v, %v", test, left, err)
		}
	}
}
