package politics_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/ritual/ritualtest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Each title from FTE 3, 8 and 11, with the fame of p. 108's list.
func TestEveryTitlesPayAndFame(t *testing.T) {
	want := map[string][4]int{
		"Adept": {7, 9, 11, 1}, "Adherent": {3, 8, 11, 0}, "Argban": {9, 9, 12, 1}, "Azadan": {7, 9, 11, 1}, "Captain": {4, 9, 11, 1},
		"Champion": {7, 8, 11, 1}, "Companion": {4, 9, 12, 1}, "Devotee": {3, 8, 11, 0}, "Friend": {3, 8, 11, 0}, "Guru": {4, 9, 11, 1},
		"Initiate": {3, 8, 11, 0}, "Judge": {4, 9, 11, 1}, "Mercenary": {4, 8, 11, 0}, "Missionary": {4, 8, 11, 0}, "Priest": {8, 9, 11, 1},
		"Shaman": {3, 8, 11, 1}, "Spook": {7, 9, 11, 0}, "Vizier": {4, 9, 11, 1},
	}
	for _, entry := range titles.Shelf.All(nil) {
		vetting := &table.Vetting{Shelf: titles.Shelf}
		entry.Vet(vetting)
		if len(vetting.Faults) > 0 || len(entry.Needs) == 0 {
			t.Errorf("%s: %d needs, %v", entry.Name, len(entry.Needs), vetting.Faults)
		}
		for at, grade := range []int{3, 8, 11} {
			who, s := person(func(s *sheet.Sheet) { s.FTE = grade })
			held, luck := title(t, s, entry.Name+" (Vijeta)"), map[string][]int{"Guru": {12}}[entry.Name]
			if err := (politics.Appointment{Holding: held}).Make(ritualtest.Rite(t, luck...), who); err != nil {
				t.Fatal(err)
			}
			if fame := politics.Fame(s).Sum(politics.OnStatus); s.FTE != want[entry.Name][at] || fame != want[entry.Name][3] {
				t.Errorf("%s from FTE %d: FTE %d and fame %d", entry.Name, grade, s.FTE, fame)
			}
			if silver := map[string]int{"Guru": 10_000, "Spook": 2500}[entry.Name]; s.Silver != silver {
				t.Errorf("%s brings %d silver, want %d", entry.Name, s.Silver, silver)
			}
			if power := 12 - map[string]int{"Initiate": 1, "Priest": 1}[entry.Name]; s.Characteristics[table.Power] != power {
				t.Errorf("%s leaves Power %d, want %d", entry.Name, s.Characteristics[table.Power], power)
			}
			// A champion reverts to a devotee (p. 116).
			kept := map[string]int{"Champion": 1}[entry.Name]
			if err := politics.Retire(ritualtest.Rite(t), who, held); err != nil || s.FTE != grade || len(s.Titles) != kept {
				t.Errorf("without %s: FTE %d, %v, %v", entry.Name, s.FTE, s.Titles, err)
			}
		}
	}
}

func TestAPatronLimitsPayAndLendsStatus(t *testing.T) {
	who, s := person(func(s *sheet.Sheet) { s.FTE = 9 })
	if err := (politics.Appointment{Holding: title(t, s, "vizier of Kavad"), PatronStatus: 9, PatronGrade: 10}).Make(ritualtest.Rite(t),
		who); err != nil {
		t.Fatal(err)
	}
	if clout := politics.Clout(who, politics.Pool{}, "").Sum(politics.OnClout); s.FTE != 9 || clout != 1+4 {
		t.Errorf("FTE %d and clout %d, want 9 and 5", s.FTE, clout)
	}
}

func TestWhatIsLacking(t *testing.T) {
	master := func(s *sheet.Sheet) {
		s.Skills = map[string]int{"Sword Attack": 20, "Shield Parry": 20, "Hide": 20, "Intrigue": 20, "Administration": 20}
	}
	favored := func(titles ...string) func(*sheet.Sheet) {
		return func(s *sheet.Sheet) {
			master(s)
			s.Titles, s.Ties = titles, []sheet.Tie{{With: chakad, Favors: 1}}
		}
	}
	for _, test := range []struct {
		title  string
		change func(*sheet.Sheet)
		want   []string
	}{
		{"knight", master, []string{"1 awarded fame (has 0), or a favor owed by whoever grants it"}},
		{"knight", favored(), nil},
		{"knight of Kambiz", favored(), []string{"1 awarded fame (has 0), or a favor owed by Kambiz"}},
		{"knight", favored("Priest (Vijeta)"), []string{"to give up the title Priest (Vijeta)"}},
		{"castellan", favored(), []string{"to be Azadan and fit for Captain, or to be Captain and fit for Azadan"}},
		{"castellan", favored("Captain"), nil},
		{"spook", favored(), nil},
		{"vizier", favored(), nil},
		{"adept", favored(), []string{"4 magical skills at 20 (has 0)"}},
		{"adherent of Tanshar", holding("Devotee (Vijeta)"), []string{"to give up the title Devotee (Vijeta)"}},
		{"priest of Vijeta", holding("Guru", "Initiate (Vijeta)"), []string{"Culture Lore at 12 (has 0), or other proof of literacy"}},
		{"champion of Vijeta", holding("Devotee (Vijeta)"), nil},
	} {
		_, s := person(test.change)
		if got := title(t, s, test.title).Review(s).Lacks; !slices.Equal(got, test.want) {
			t.Errorf("%s: lacks %q, want %q", test.title, got, test.want)
		}
	}
}

func TestALearnedGuruHasADevoteesSpells(t *testing.T) {
	_, s := person(holding("Guru", "Adherent (Orla)"))
	s.Skills = map[string]int{"Cult Lore (Orla)": 18, "Ceremony": 18, "Rhetoric": 18, "Meditation": 18, "Sing": 17}
	for _, want := range []bool{false, true} {
		if got := s.Qualifies("Orla", []string{sheet.Devotee}); got != want {
			t.Errorf("with Sing %d: %v", s.Skills["Sing"], got)
		}
		s.Skills["Sing"]++
	}
}
