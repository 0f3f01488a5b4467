package politics_test

import (
	"testing"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/ritual/ritualtest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

func TestStatus(t *testing.T) {
	clients := func(count int) func(*sheet.Sheet) { return func(s *sheet.Sheet) { s.Clients = count } }
	skill := func(level int) func(*sheet.Sheet) { return func(s *sheet.Sheet) { s.Skills["Hide"] = level } }
	charm := func(level int) func(*sheet.Sheet) {
		return func(s *sheet.Sheet) { s.Characteristics[table.Charm] = level }
	}
	for i, test := range []struct {
		change func(*sheet.Sheet)
		with   politics.Dealing
		want   int
	}{
		{change: func(s *sheet.Sheet) { s.Noble, s.Fame, s.QuestFame, s.Infamy = true, 2, 3, 1 }, want: 5},
		{change: func(s *sheet.Sheet) { s.FTE = 12 }, want: 3},
		{change: func(s *sheet.Sheet) { s.FTE, s.Station = 12, "Craftsman" }},
		{change: clients(1), want: 1}, {change: clients(3), want: 1}, {change: clients(4), want: 2}, {change: clients(9), want: 2},
		{change: clients(10), want: 3}, {change: clients(20), want: 3}, {change: clients(21), want: 4}, {change: clients(80), want: 4},
		{change: charm(16)}, {change: charm(17), want: 1}, {change: charm(18), want: 2}, {change: charm(25), want: 2},
		{change: func(s *sheet.Sheet) { s.Characteristics[table.Size], s.Characteristics[table.Power] = 18, 19 }, want: 1},
		{change: skill(24)}, {change: skill(25), want: 1}, {change: skill(30), want: 2},
		// Each of these but the devotee and the spook also has a point of fame.
		{change: holding("Knight"), want: 2},
		{change: holding("Knight"), with: politics.Dealing{With: chakad}, want: 3},
		{change: holding("Knight"), with: politics.Dealing{Among: politics.Foreign}, want: 1},
		{change: holding("Knight", "Castellan"), want: 5},
		{change: holding("Priest (Vijeta)"), with: politics.Dealing{With: "Tanshar"}, want: 2},
		{change: holding("Priest (Vijeta)"), with: politics.Dealing{With: "Temple of Vijeta"}, want: 3},
		{change: holding("Devotee (Vijeta)"), with: politics.Dealing{With: "Vijeta"}, want: 3},
		{change: holding("Spook"), with: politics.Dealing{With: chakad}, want: 2},
		{change: holding("Companion (Kavad)", "Companion (Mira)"), want: 1},
	} {
		_, s := person(test.change)
		if terms := politics.Status(s, test.with); terms.Sum(politics.OnStatus) != test.want {
			t.Errorf("case %d: %v, want %d", i, terms, test.want)
		}
	}
}

// Returning House Chakad's cattle is worth a point of influence (p. 107), and rescuing Mira a point of fame (p. 108).
func TestAwardsOfTheBook(t *testing.T) {
	who, s := person(holding())
	for _, award := range []politics.Award{
		{Merit: politics.Influence, Count: 1, With: chakad, Outright: true}, {Merit: politics.AwardedFame, Count: 1, Deed: "rescuing Mira"},
	} {
		if err := award.Give(ritualtest.Rite(t), who); err != nil {
			t.Fatal(err)
		}
	}
	if s.Tie(chakad).Influence != 1 || politics.Status(s, politics.Dealing{}).Sum(politics.OnStatus) != 1 || len(s.Deeds) != 1 {
		t.Errorf("%+v", s.Repute)
	}
}

func TestRollsForPoints(t *testing.T) {
	who, s := person(func(s *sheet.Sheet) { s.Virtue = 19 })
	if err := (politics.Award{Merit: politics.Virtue, Count: 3}).Give(ritualtest.Rite(t, 19, 20, 20), who); err != nil || s.Virtue != 21 {
		t.Errorf("virtue %d, want a 20 always to gain; %v", s.Virtue, err)
	}
	// The 1st, 3rd, 6th and 10th converts earn rolls, and then the 15th.
	converts := politics.Award{Merit: politics.Converts, Count: 14, With: "Vijeta"}
	if err := converts.Give(ritualtest.Rite(t, 20, 20, 20, 20), who); err != nil {
		t.Fatal(err)
	}
	converts.Count = 1
	if err := converts.Give(ritualtest.Rite(t, 20), who); err != nil || s.Tie("Vijeta").Influence != 5 {
		t.Errorf("%v, want influence 5; %v", s.Ties, err)
	}
}

func TestOnceASession(t *testing.T) {
	who, s := person(holding("Guru", "Champion (Vijeta)"))
	s.Followers = []sheet.Follower{{Name: "Pupil"}}
	for range 2 {
		politics.Hooks.SessionEnds(who, &table.Award{}, true, nil)
		for _, step := range []struct {
			merit politics.Merit
			cost  int
		}{{politics.Influence, 0}, {politics.Influence, 1}, {politics.DivineFavor, 1}} {
			with := map[politics.Merit]string{politics.Influence: "Pupil"}[step.merit]
			if cost, err := politics.Cultivate(ritualtest.Rite(t, 20), who, step.merit, with); err != nil || cost != step.cost {
				t.Errorf("%+v: cost %d, %v", step, cost, err)
			}
		}
		if _, err := politics.Cultivate(ritualtest.Rite(t), who, politics.DivineFavor, ""); err == nil {
			t.Error("a second check went into divine favor")
		}
	}
	if s.DivineFavor != 2 || s.Tie("Pupil").Influence != 4 {
		t.Errorf("divine favor %d and %v, want 2 and 4", s.DivineFavor, s.Ties)
	}
}
