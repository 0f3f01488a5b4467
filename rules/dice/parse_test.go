package dice_test

import (
	"strings"
	"testing"

	"lawspeaker/rules/dice"
)

func TestSpellings(t *testing.T) {
	for want, texts := range map[string][]string{
		"3d6":              {"3D6", " (1+2)d6 ", "3d(2*3)"},
		"1d6":              {"d6"},
		"4dF":              {"4df"},
		"4d6r<=2":          {"4d6 ir2"},
		"4d6ro>=5":         {"4d6 rg5"},
		"3d6!>=5":          {"3d6 ie5"},
		"6d6<=2":           {"6d6 tl2"},
		"4dFr=-1 + 1":      {"4dFr+1", "4dF.2r + 1"},
		"2d6 + 3":          {"２ｄ６＋３", "2W6+3"},
		"3d10sa":           {"3d10s", "3d10 sa"},
		"4d6dl1sa":         {"4d6sd1"},
		"4d6!dl1":          {"4d6!pl1"},
		"4d6k>=3":          {"4d6p<3"},
		"1d20<>5":          {"1d20 != 5"},
		"(4d6kh3)":         {"{4d6}k3", "(4d6k3,)"},
		"1d6 ^ 2":          {"1d6**2"},
		"65 - 10":          {"65% - 10"},
		"2d6[fire]":        {"2d6 /* fire */"},
		"4d6kh3":           {"4d6k3", "4d6 k3", "4d6 KH3"},
		"2d20kh1":          {"2d20kh", "2d20 k", "2d20 kh"},
		"4d6dl1":           {"4d6d1", "4d6 d1", "4d6pl1", "4d6dl"},
		"4d6dh1":           {"4d6ph1"},
		"4d6r1":            {"4d6r", "4d6rr1", "4d6r=1", "4d6r1r1"},
		"4d6r<2dl1":        {"4d6r<2d1"},
		"4d6r1kh3":         {"4d6rk3", "4d6 r k3", "4d6k3r1"},
		"4dFr=-1":          {"4dfr=−1"},
		"4d6r1 - 1":        {"4d6r-1"},
		"3d6!":             {"3d6e6", "3d6e", "3d6 !", "3d6!6"},
		"3d6mi2ma5":        {"3d6max5min2", "3d6 min2 max5"},
		"10d10>=7f1":       {"10d10t7f1", "10d10 f1 >= 7", "10d10≥7f<=1"},
		"10d10>=7f<=2":     {"10d10 t7 f2"},
		"10d10!10>=7":      {"10d10! >=7", "10d10t7!"},
		"10d10!>=7":        {"10d10e>=7"},
		"2d6 * 2":          {"2d6x2", "2d6 x 2", "2d6×2", "2d6 X2"},
		"2 * 1d6":          {"2xd6", "2 x d6"},
		"1d20 + 5":         {"1d20+--5", "1d20 + +5"},
		"(1d20 + 5)":       {"[[1d20+5]]", "{1d20+5}"},
		"(1d8, 1d6)dl1":    {"(1d8,1d6)d1", "{1d8, 1d6} dl"},
		"14[pow] * 5":      {"pow*5", "POW x 5"},
		"5 * 11[dex]":      {"5 x dex"},
		"1 + (-2)[wound]":  {"1+wound"},
		"1d100<=14":        {"1d100<=pow"},
		"2d6[cold iron]":   {"2d6 [ cold  iron ]"},
		"(1d20>=15) * 2d6": {"(1d20>=15)*2d6"},
	} {
		for _, text := range append(texts, want) {
			if got := parse(t, text); got.String() != want || got.Comment() != "" {
				t.Errorf("%q reads as %q # %q, want %q", text, got, got.Comment(), want)
			}
		}
	}
}

func TestCommentsLeaveTheRollAlone(t *testing.T) {
	for _, comment := range []string{
		"keep quiet", "dex save", "fire", "damage", "to hit", "max damage", "drop lowest", "red", "x-ray", "t-rex",
		"2nd attack", "DC15", "vs AC 15", "(stealth)", "with my +1 sword", "goblin-2", "goblin2", "d'Artagnan", "🔥",
		"I rolled a d20", "I attack", "explode!", "min", "Éowyn",
	} {
		if got := parse(t, "1d20 "+comment); got.String() != "1d20" || got.Comment() != comment {
			t.Errorf("%q reads as %q # %q", comment, got, got.Comment())
		}
	}
	for text, want := range map[string]string{
		"1d20#+5 adv": "+5 adv", "2d20 kh stealth": "stealth", "1d20 # ": "",
		"2d6 ! fire": "fire", "2d6 ! 2 orks": "2 orks", "2d6 // fire": "fire",
	} {
		if got := parse(t, text).Comment(); got != want {
			t.Errorf("%q has the comment %q, want %q", text, got, want)
		}
	}
}

func TestIsComparison(t *testing.T) {
	for text, want := range map[string]bool{
		"1d20+5>=15": true, "(1d20+5>=15)[hit]": true, "1d20>=15": true, "2d20kh1>=25": true,
		"1d20": false, "10d10>=7": false, "1d10>=7f1": false, "1d10! >=7": false, "(1<2)*3": false,
	} {
		if got := parse(t, text).IsComparison(); got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for _, c := range []struct {
		text     string
		position int
		mention  string
	}{
		{"", 0, "must come"}, {"2d6+", 4, "at the end"}, {"2d6 x", 5, "must come"}, {"2×2×", 4, "column 5"},
		{"4d6kx3", 3, "“kx3”"}, {"4d6 kx3", 4, "does not fit"}, {"4d6 keep3", 4, "does not fit"},
		{"1d20 5", 5, "does not fit"}, {"2d6 1d4", 4, "does not fit"}, {"2 d6", 2, "does not fit"},
		{"4d6 k 3", 6, "does not fit"}, {"2d6 max 5", 4, "does not fit"}, {"2d6 (1d4)", 4, "does not fit"},
		{"2d20+5 kh1", 7, "does not fit"}, {"4d6[str] kh3", 9, "does not fit"}, {"1d20 r u sure", 5, "does not fit"},
		{"1<2<3", 3, "does not fit"}, {"2d6)", 3, "does not fit"},
		{"2d6damage", 3, "not a modifier"}, {"1d20 d4", 5, "put +"}, {"1d20 adv", 5, "2d20kh1"},
		{"4 snm5", 2, "does not fit"},
		{"1d8 cold + 2d6", 9, "left out"}, {"1d20 dex +5", 9, "left out"}, {"1d6+luck", 4, "known name"},
		{"1d1!", 0, "never end"}, {"1d6!>=1", 0, "never end"}, {"1d6r<7", 0, "never end"},
		{"1d6r1r2r3r4r5r6", 0, "never end"}, {"1d1000000r<9r9r>9", 0, "never end"}, {"1dFr<2", 0, "never end"},
		{"1d0", 2, "one side"}, {"2d", 2, "how many sides"}, {"1d(1d6)", 2, "without dice"},
		{"1d6/0", 3, "zero"}, {"1d6/(2-2)", 3, "zero"}, {"(0-1)d6", 0, "negative"}, {"2*1.5", 2, "whole"},
		{"(1d6", 4, "closing )"}, {"{1,2)", 4, "closing }"}, {"1d6[fire", 3, "label"}, {"max(4d6)", 0, "two"},
		{"(4d6)kh3", 5, "straight after"}, {"(1d6,1d8)!", 9, "straight after"}, {"4d6k>3kh1", 0, "by face"},
		{"1d20 to hit 1d8", 5, "not be rolled"}, {"1d8 crit * 2", 9, "left out"}, {"6#4d6", 1, "repeat"}, {"4d6 alien", 4, "does not fit"},
		{"1d20 dis2", 5, "2d20kl1"}, {"3 sw8", 2, "does not fit"}, {"4d6rol1!", 0, "without other"}, {"2d6*50%", 6, "does not fit"},
		{"4d6mi", 3, "needs a number"}, {"4d6r<", 5, "number"}, {"4d6mi5ma2", 0, "above"}, {"4d6f1", 0, "target"},
		{"4d6r1ro2", 5, "either"}, {"4d6!5!!6", 5, "either"}, {"4d6!!!", 5, "! or !!"}, {"4d6t4t5", 5, "already"},
		{"2d6>=7", 0, "brackets"}, {"1d20+1d4>=15", 5, "brackets"}, {"5+1d20>=15", 2, "brackets"},
		{"1d100<=pow*5", 0, "brackets"},
		{"10001d6", 0, "10,000"}, {"5000d6+5001d6", 7, "10,000"}, {"1d1000001", 2, "1,000,000"},
		{"9223372036854775808", 0, "too large"},
		{"1#" + strings.Repeat("é", 999), 1000, "1,000 characters"},
		{strings.Repeat("(", 33) + "1" + strings.Repeat(")", 33), 32, "32 deep"},
	} {
		t.Run(c.text[:min(len(c.text), 20)], func(t *testing.T) {
			_, err := dice.Parse(c.text, names)
			if got := positionOf(t, err); got != c.position || !strings.Contains(err.Error(), c.mention) {
				t.Errorf("got %d %q, want %d and a mention of %q", got, err, c.position, c.mention)
			}
		})
	}
}
