package advancement_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/firesword/advancement"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func titled(list string) *sheet.Sheet {
	s := sheet.New(nil)
	s.Titles, s.Skills = names.Split(list), map[string]int{"Cult Lore (Vijeta)": 19, "Cult Lore (Tanshar)": 12}
	return s
}

func TestShare(t *testing.T) {
	t.Parallel()
	present, absent := table.Attendance{Presence: table.Presence{Present: true}}, table.Attendance{}
	for _, test := range []struct {
		titles      string
		attendance  table.Attendance
		npc         bool
		count, want int
	}{
		{"Initiate", present, false, 7, 7},
		{"Initiate, Adherent (Tanshar), Friend of the Queen", absent, false, 7, 0},
		{"Devotee, Knight, Captain", present, false, 7, 5},
		{"Priest of Vijeta, Guru, Devotee", present, false, 2, 0},
		{"Judge", absent, false, 7, 7},
		{"Captain", absent, false, 7, 6},
		{"Captain", table.Attendance{OffDuty: true}, false, 7, 0},
		{"Captain", absent, true, 7, 0},
		{"Mercenary", absent, true, 7, 3},
		{"Missionary", present, false, 7, 7},
	} {
		who := &table.Character{Owner: "ann", NPC: test.npc, Sheet: titled(test.titles)}
		if got, _ := advancement.Share(who, test.count, &test.attendance); got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}

func TestQuotas(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		title   string
		ofSeven int
		in, out string
	}{
		{"Knight", 4, "Scimitar Attack, Archery, Shield Parry, Unarmed Combat, Ride, Spot, Siegecraft, Cult Lore (Vijeta)",
			"Hide, Power, Cult Lore (Sorana)"},
		{"Castellan", 4, "Leadership, Military Lore", "Stewardship"},
		{"Adept", 4, "Ceremony, Enchant, Sorcery Lore, Summoning, Damage Boosting", "Sword Attack, Law Lore"},
		{"Priest (Vijeta)", 4, "Power, Culture Lore (Kayan), Cult Lore (Tanshar), Ceremony, Sword Attack", "Javelin Attack, Hide"},
		{"Priest (Sorana)", 4, "Herbalism", "Sword Attack"},
		{"Champion (Sorana)", 6, "Herbalism, Cult Lore (Sorana), Divine Intuition", "Cult Lore (Vijeta), Sword Attack"},
		{"Champion (Nameless)", 6, "Hide, Sword Attack", ""},
		{"Shamanka", 4, "Spirit Combat, Second Sight, Tradition Lore (Horse)", "Ride"},
		{"Spook", 4, "Hide, Intrigue, Lightfingers, Dagger Attack, Cult Lore (Ognian)", "Ride, Cult Lore (Tanshar)"},
	} {
		quota := advancement.Quotas(titled(test.title))[0]
		if got := quota.Least(7); got != test.ofSeven {
			t.Errorf("%s claims %d of 7 checks, want %d", test.title, got, test.ofSeven)
		}
		for _, skill := range names.Split(test.in + "," + test.out) {
			if got := quota.Counts(skill); got != strings.Contains(test.in, skill) {
				t.Errorf("%s counts %s: %t", test.title, skill, got)
			}
		}
	}
	if quotas := advancement.Quotas(titled("Initiate, Devotee, Captain, Guru")); len(quotas) > 0 {
		t.Errorf("got %+v, want no claim on where checks go", quotas)
	}
}

func TestCultTeacher(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		titles, skill string
		want          int
	}{
		{"Initiate", "Sword Attack", 21}, {"Initiate", "Bargain", 21}, {"Initiate", "Hide", 0}, {"Initiate", "Power", 0},
		{"Initiate (Vijeta)", "Bargain", 0}, {"Devotee (Tanshar)", "Bargain", 21}, {"Adherent (Tanshar)", "Bargain", 0},
	} {
		s := titled(test.titles)
		if got, err := advancement.CultTeacher(s, s.Ability(test.skill)); got != test.want || (err != nil) != (got == 0) {
			t.Errorf("%+v: got %d, %v", test, got, err)
		}
	}
}

func TestTitlesActOnRolls(t *testing.T) {
	t.Parallel()
	for _, name := range titles.Shelf.Names(nil) {
		s := titled(name)
		die, _ := s.Modifiers("stand").Find(table.StandDie)
		mind, _ := s.Ability("Power", "resist", "mind").Modifiers.Find(table.ValueFloor)
		tough := slices.Contains([]string{"Azadan", "Champion", "Spook"}, name)
		steady := tough || slices.Contains([]string{"Adept", "Argban", "Priest", "Shaman"}, name)
		if (die.Amount == 12) != tough || (mind.Amount == 10) != steady || s.Ability("Power", "resist").Modifiers.Has(table.ValueFloor) {
			t.Errorf("%s stays up on a d%d, and resists with at least %d", name, die.Amount, mind.Amount)
		}
	}
	if got := titled("Companion (the King), Companion (the Queen)").Ability("Administration").Modifiers.Sum(table.OnSkill); got != 10 {
		t.Errorf("a companion has %+d to Administration, want +10", got)
	}
}

func TestTitlesAreWhole(t *testing.T) {
	t.Parallel()
	known := []string{"Power", "Divine Intuition"}
	for _, skill := range skills.Shelf.All(nil) {
		known = append(known, skill.Name, string(skill.Kind))
	}
	if count := len(titles.Shelf.All(nil)); count != 18 {
		t.Errorf("there are %d titles, and the book has 18", count)
	}
	for _, title := range titles.Shelf.All(nil) {
		if title.Page < 112 || title.Page > 125 || title.Summary == "" {
			t.Errorf("%s lacks its page or its summary", title.Name)
		}
		if title.Focus == nil {
			continue
		}
		for _, skill := range title.Focus.Skills {
			if _, ok := names.Exact(table.BaseSkill(skill), known); !ok {
				t.Errorf("%s lists %s, which is no skill or kind", title.Name, skill)
			}
		}
	}
}
