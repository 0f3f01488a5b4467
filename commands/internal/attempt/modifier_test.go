package attempt

import (
	"testing"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var testSituations = []table.Modifier{
	{Name: "tired", Aspect: table.OnSkill, Amount: -5},
	{Name: "tough", Aspect: table.OnSkill, Amount: -5},
	{Name: "3 rounds to hide", Aspect: table.BestOfTwo},
}

func TestParseModifiers(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]struct{ count, sum int }{
		"": {0, 0}, "-5": {1, -5}, "− 5": {1, -5}, "+2-7": {1, -5}, "rain -3, 4": {2, 1}, "20%": {1, 20},
		"Tird; tough": {2, -10}, "tired, tired": {1, -5}, "-5, -5": {2, -10},
		"3": {1, 3}, "3 rounds": {1, 0}, "+3 rounds": {1, 3},
	} {
		got, err := parseModifiers(text, testSituations)
		if err != nil || len(got) != want.count || got.Sum(table.OnSkill) != want.sum {
			t.Errorf("%q: got %+v (%v)", text, got, err)
		}
	}
	for _, text := range []string{"t", "sleepy", "1d6", "9999999", "1,1,1,1,1,1,1,1,1,1,1"} {
		if got, err := parseModifiers(text, testSituations); !refusal.Is(err) {
			t.Errorf("%q: got %+v (%v)", text, got, err)
		}
	}
}

func FuzzModifiers(f *testing.F) {
	for _, seed := range []string{"-5", "tired, +2 (aim)", "3 rounds", "+1/+5", "− 5 –\t2%"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		modifiers, err := parseModifiers(text, testSituations)
		if (err != nil && !refusal.Is(err)) || len(modifiers) > maxModifiers {
			t.Errorf("%q: got %+v (%v)", text, modifiers, err)
		}
		bonus, err := parseBonus(text)
		if (err != nil && !refusal.Is(err)) || bonus.Sum(table.OnDie) < 0 || bonus.Sum(table.OnOvercome) < 0 {
			t.Errorf("bonus %q: got %+v (%v)", text, bonus, err)
		}
	})
}
