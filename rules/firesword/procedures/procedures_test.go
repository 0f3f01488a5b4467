package procedures_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/firesword/procedures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

func side(level int) procedures.Side {
	return procedures.Side{Who: &table.Combatant{Name: "Zenobia"}, Attempt: table.Attempt{Ability: table.Ability{Level: level}}}
}

func TestSpeech(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name               string
		language, listener int
		faces              []int
		want               table.Level
	}{
		{"both made", 16, 7, []int{5, 5}, table.Success},
		{"a critical takes 15 in the language", 15, 13, []int{15, 2, 5}, table.Critical},
		{"and is a success below that", 14, 13, []int{15, 2, 5}, table.Success},
		{"Rhetoric fails", 16, 13, []int{16, 5}, table.Failure},
		{"the listener gets the gist", 12, 13, []int{5, 13, 9}, table.Success},
		{"or does not", 12, 13, []int{5, 13, 14}, table.Failure},
		{"no gist without fluency", 12, 9, []int{5, 13}, table.Failure},
		{"a poor listener rolls twice", 12, 5, []int{5, 5, 9, 4}, table.Success},
		{"and can fail twice", 12, 5, []int{5, 5, 9, 1, 9}, table.Failure},
		{"two fumbles persuade", 12, 5, []int{5, 5, 1, 9, 1, 9}, table.Success},
		{"a halting speaker gets one statement across", 8, 13, []int{5, 5}, table.Success},
		{"by a fumble too", 8, 13, []int{5, 1, 20}, table.Success},
		{"but not by a failure", 8, 13, []int{5, 9}, table.Failure},
	} {
		speech := procedures.Speech{Rhetoric: side(15), Language: side(c.language), Listener: side(c.listener), Fluency: procedures.Fluent}
		if got, _, err := speech.Deliver(dicetest.Exactly(t, c.faces...)); got != c.want || err != nil {
			t.Errorf("%s: got %s (%v)", c.name, got, err)
		}
	}
	mute := procedures.Speech{Rhetoric: side(15), Language: side(6), Fluency: procedures.Fluent}
	if _, _, err := mute.Deliver(dicetest.Exactly(t, nil...)); err == nil {
		t.Error("language 6 was enough")
	}
}

func TestInterrogation(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		skill                    int
		opposition, constitution *procedures.Side
		faces                    []int
		want                     table.Level
		secret                   string
	}{
		{15, nil, nil, []int{5}, table.Success, ""},
		{15, new(side(12)), nil, []int{5, 9}, table.Failure, ""},
		{15, new(side(12)), new(side(10)), []int{5, 9, 9}, table.Success, "true"},
		{15, nil, new(side(10)), []int{5, 11}, table.Special, "cracks"},
		{25, nil, new(side(10)), []int{5, 2, 4}, table.Critical, "true"},
		{15, nil, new(side(10)), []int{15, 2, 4}, table.Critical, "true"},
		{15, nil, new(side(10)), []int{1, 20}, table.Failure, ""},
	} {
		got, account := procedures.Interrogation{
			Questioner: side(c.skill), Opposition: c.opposition, Constitution: c.constitution,
		}.Conduct(dicetest.Exactly(t, c.faces...))
		if last := account[len(account)-1]; got != c.want || last.Secret != (c.secret != "") || !strings.Contains(last.Text, c.secret) {
			t.Errorf("%v: got %s, ending with %+v", c.faces, got, last)
		}
	}
}

func TestForage(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		forage procedures.Forage
		power  int
		faces  []int
		doses  []int
	}{
		{procedures.Forage{}, 17, []int{18}, nil},
		{procedures.Forage{}, 17, []int{16, 3, 2}, []int{2}},
		{procedures.Forage{Civilized: true}, 17, []int{8}, nil},
		{procedures.Forage{Civilized: true}, 10, nil, nil},
		{procedures.Forage{}, 22, []int{5, 2, 4, 20, 20, 3}, []int{1, 3}},
		{procedures.Forage{}, 17, []int{17, 2, 4, 10, 19}, []int{1, 1, 1}},
		{procedures.Forage{Granted: true}, 17, []int{15}, []int{1}},
		{procedures.Forage{Upgraded: true}, 17, []int{5, 15, 16}, []int{1, 1}},
		{procedures.Forage{Upgraded: true}, 17, []int{17, 2, 4, 4, 4, 4, 4, 4}, []int{1, 1, 1, 1, 1, 1}},
	} {
		herbalist := sheet.New(nil)
		herbalist.Skills, herbalist.Characteristics = map[string]int{"Herbalism": 1}, map[table.Characteristic]int{table.Power: c.power}
		c.forage.Who = &table.Combatant{Own: herbalist}
		finds, _, err := c.forage.Search(dicetest.Exactly(t, c.faces...))
		if err != nil || !slices.EqualFunc(finds, c.doses, func(find table.Pick, doses int) bool { return find.Count == doses }) {
			t.Errorf("%v: got %+v (%v)", c.faces, finds, err)
		}
	}
}

// The last face of each row, and the faces with 1d3 doses, from pp. 12-13.
func TestHerbTables(t *testing.T) {
	t.Parallel()
	for name, want := range map[string][2][]int{
		"Herbalism":      {{3, 4, 7, 9, 10, 12, 14, 15, 16, 18, 19, 20}, {3, 7, 9, 12, 14}},
		"Rare Herbalism": {{1, 3, 5, 7, 8, 11, 12, 14, 16, 17, 19, 20}, {1, 3, 5, 20}},
	} {
		herbs, _ := procedures.Herbs.Get(nil, name)
		var ends, several []int
		for _, row := range herbs.Rows {
			ends = append(ends, row.To)
			if row.CountDie == 3 {
				several = append(several, row.To)
			}
		}
		if !slices.Equal(ends, want[0]) || !slices.Equal(several, want[1]) {
			t.Errorf("%s: rows end at %v, with 1d3 doses at %v", name, ends, several)
		}
	}
}
