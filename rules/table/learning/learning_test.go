package learning_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/runequest"
	rqsheet "lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
)

func newLearner(titles ...string) learning.Learner {
	s := sheet.New(nil)
	s.Name, s.Titles = "Zenobia", titles
	s.Characteristics = map[table.Characteristic]int{table.Strength: 13, table.Dexterity: 17, table.Intelligence: 12, table.Power: 10,
		table.Size: 9}
	s.Skills = map[string]int{"Hide": 17, "Scimitar Attack": 19, "Ride": 20, "Bargain": 22, "Meditation": 5, "Ceremony": 10,
		"Cult Lore (Vijeta)": 12}
	return learning.Learner{Rules: firesword.Game{}, Sheet: s, Bank: &table.Bank{}}
}

func endSession(l learning.Learner, checks int, attendance table.Attendance) {
	award := l.Bank.AwardOf(l.Bank.Newest() + 1)
	l.Receive(award, checks)
	l.Close(award, &attendance, time.Unix(1, 0))
}

func earning(skills ...string) (attendance table.Attendance) {
	for _, skill := range skills {
		attendance.Note(table.Roll{Ability: table.Ability{Name: skill, TakesChecks: true}, EarnsCheck: true}, table.Everyone)
	}
	return attendance
}

func choose(l learning.Learner, skills ...string) error {
	stakes := make([]table.Stake, len(skills))
	for i, skill := range skills {
		stakes[i].Skill = skill
	}
	return l.Choose(stakes...)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Fatalf("got %v, want a refusal with %q", err, reason)
	}
}

// roll fails unless exactly these dice are drawn.
func roll(t *testing.T, l learning.Learner, faces ...int) {
	t.Helper()
	script := dice.NewScript(faces, nil)
	l.Roll(learning.EverySession, script)
	if must(t, script.Err()); len(script.Left()) > 0 {
		t.Fatalf("%v were not drawn", script.Left())
	}
}

func wantLevel(t *testing.T, l learning.Learner, skill string, want int) {
	t.Helper()
	if got := l.Level(skill); got != want {
		t.Fatalf("%s is %d, want %d", skill, got, want)
	}
}

// The example of p. 5.
func TestZenobiaRaisesHide(t *testing.T) {
	t.Parallel()
	l := newLearner()
	endSession(l, 6, earning("Hide"))
	refused(t, choose(l, slices.Repeat([]string{"Hide"}, 6)...), "the most")
	must(t, choose(l, "Hide"))
	roll(t, l, 12, 19)
	if wantLevel(t, l, "Hide", 18); l.Bank.Unspent() != 5 {
		t.Errorf("%d checks are left, want 5", l.Bank.Unspent())
	}
}

func TestAGeasLeavesTheMastersDoubleFree(t *testing.T) {
	t.Parallel()
	l := newLearner()
	l.Sheet.(*sheet.Sheet).Geases = []string{"Hide", "Bargain"}
	endSession(l, 12, table.Attendance{})
	must(t, choose(l, "Hide", "Hide", "Bargain", "Bargain", "Ride", "Ride"))
	refused(t, choose(l, "Hide"), "the most")
	refused(t, choose(l, "Ceremony", "Ceremony"), "20 or more")
	roll(t, l, 18, 20, 1, 1, 1, 1)
	wantLevel(t, l, "Hide", 18)
}

func TestChoicesFindTheSessionsThatMakeThemLegal(t *testing.T) {
	t.Parallel()
	l := newLearner()
	endSession(l, 1, earning("Ceremony"))
	endSession(l, 2, table.Attendance{})
	must(t, choose(l, "Meditation", "Hide", "Hide"))
	// As named, whatever their sessions, and then the earned check.
	roll(t, l, 15, 18, 19, 11)
	wantLevel(t, l, "Meditation", 7)
	wantLevel(t, l, "Hide", 19)
	wantLevel(t, l, "Ceremony", 11)
}

func TestOddsAreExact(t *testing.T) {
	t.Parallel()
	l := newLearner()
	endSession(l, 3, earning("Hide"))
	hide := 3.0/20 + 2.0/20*11/20
	want := map[string]learning.Odds{
		"Scimitar Attack": {Chance: 1.0/20 + 2.0/20*7/20, Expected: 1.0/20 + 2.0/20*7/20},
		"Meditation":      {Chance: 15.0 / 20, Expected: 21.0 / 20},
		"Power":           {Chance: 10.0 / 20, Expected: 11.0 / 20},
		"Hide":            {Chance: 1 - (1-hide)*(1-hide), Expected: 1 - (1-hide)*(1-hide)},
	}
	for _, choice := range l.Choices() {
		odds, checked := want[choice.Skill]
		if delete(want, choice.Skill); checked && math.Abs(odds.Chance-choice.Chance)+math.Abs(odds.Expected-choice.Expected) > 1e-9 {
			t.Errorf("%s: got %+v, want %+v", choice.Skill, choice.Odds, odds)
		}
	}
	if len(want) > 0 {
		t.Errorf("not offered: %v", want)
	}
}

func TestRuneQuestOdds(t *testing.T) {
	t.Parallel()
	l := learning.Learner{Rules: runequest.Game{}, Sheet: &rqsheet.Sheet{Basics: table.Basics{Skills: map[string]int{"Ride": 60}}},
		Bank: &table.Bank{}}
	endSession(l, 0, earning("Ride"))
	if got := l.Waiting()[0].Odds; got != (learning.Odds{Chance: 0.4, Expected: 1.4}) {
		t.Errorf("got %+v, want 40%% of 1d6", got)
	}
}

// She is of no archetype, so with s as its level / 22, a skill weighs 0.1 + 0.9s, and if it was rolled 1.5 × (that + 3s²). Times the
// root of its expected gain, that is about 1.7 for Hide, 1.34 for each check in Bargain, 1.3 Ceremony, 0.38 Cult Lore and 0.27 Ride.
func TestSuggest(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		why, title string
		plan, want []string
	}{
		{why: "by worth", want: []string{"Hide", "Bargain", "Bargain", "Ceremony", "Cult Lore (Vijeta)"}},
		{
			why: "the plan first", plan: []string{"Ride", "Hide", "Hide"},
			want: []string{"Ride", "Hide", "Bargain", "Bargain", "Ceremony"},
		},
		{why: "a knight's three first", title: "Knight", want: []string{"Cult Lore (Vijeta)", "Ride", "Ride", "Hide", "Bargain"}},
	} {
		l := newLearner(test.title)
		l.Bank.Plan.Skills = test.plan
		endSession(l, 5, table.Attendance{Used: []string{"Bargain", "Hide", "Ceremony"}})
		if got := suggested(l); !slices.Equal(got, test.want) || l.Bank.Unspent() != 5 {
			t.Errorf("%s: got %v, leaving %d", test.why, got, l.Bank.Unspent())
		}
	}
}

func TestPayingCannotDodgeATitle(t *testing.T) {
	t.Parallel()
	l := newLearner("Knight")
	endSession(l, 4, table.Attendance{})
	must(t, choose(l, "Hide", "Ceremony"))
	refused(t, l.Pay(1, "training"), "combat skills")
	if owed := l.Charge(1); owed != 1 || l.Bank.Unspent() != 2 {
		t.Fatalf("owes %d, with %d unspent", owed, l.Bank.Unspent())
	}
	if endSession(l, 3, table.Attendance{}); l.Bank.Unspent() != 4 || l.Bank.Owed != 0 {
		t.Errorf("still owes %d, with %d unspent", l.Bank.Owed, l.Bank.Unspent())
	}
}

func TestAnEarnedCheckWaitsIfItsSkillHasRolled(t *testing.T) {
	t.Parallel()
	l := newLearner()
	_, err := l.Grant(1, table.Stake{Skill: "Hide"})
	must(t, err)
	roll(t, l, 20)
	l.Close(l.Bank.AwardOf(1), new(earning("Hide")), time.Unix(1, 0))
	roll(t, l)
	endSession(l, 0, table.Attendance{})
	roll(t, l, 20)
	wantLevel(t, l, "Hide", 19)
}

type shaman struct {
	table.Sheet
	spirits []table.Companion
}

func (s *shaman) SheetFeatures() *table.SheetFeatures {
	return &table.SheetFeatures{Characteristics: table.Classic, Companions: func(table.Sheet) []table.Companion { return s.spirits }}
}

// untitled is the game without its titles, which would want its own type of sheet.
type untitled struct{ firesword.Game }

func (g untitled) Features() *table.Features { return &table.Features{Schooling: g.Checks} }

func spirit(name string, power int) table.Companion {
	return table.Companion{Name: name, Power: &power, Figures: &table.Basics{Skills: map[string]int{"Spirit Combat": 20}}}
}

// The fetch of p. 40, and the fetish of p. 39.
func TestCompanions(t *testing.T) {
	t.Parallel()
	l, raven, heron := newLearner(), spirit("Raven", 4), spirit("Heron", 9)
	raven.Shares, heron.MaxPower = true, 10
	master := &shaman{l.Sheet, []table.Companion{raven, heron}}
	l.Sheet, l.Rules = master, untitled{}
	if endSession(l, 5, table.Attendance{}); l.Bank.Unspent() != 5 || l.Bank.Share("Raven") != 2 || l.Bank.Share("Heron") != 0 {
		t.Fatalf("got %+v", l.Bank.Awards[0])
	}
	chosen, err := l.FindAll("raven: pow, raven spirit combat, Heron: Power")
	must(t, err)
	must(t, choose(l, chosen...))
	refused(t, choose(l, "Raven: Spirit Combat"), "both the spirit's own check and its master's")
	roll(t, l, 14, 1, 20)
	wantLevel(t, l, "Raven: Power", 6)
	wantLevel(t, l, "Heron: Power", 10)
	wantLevel(t, l, "Power", 10)

	must(t, choose(l, "Heron: Spirit Combat"))
	master.spirits = master.spirits[:1]
	if roll(t, l); l.Bank.Unspent() != 4 {
		t.Errorf("%d are unspent, want the check back from the spirit who left", l.Bank.Unspent())
	}
}
