package prose_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/prose"
)

func TestWording(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{prose.Count(0, "check"), "0 checks"},
		{prose.Count(1, "magic point"), "1 magic point"},
		{prose.Count(1200, "day"), "1200 days"},
		{prose.Times(1, "Ruby"), "Ruby"},
		{prose.Times(3, "Ruby"), "3 × Ruby"},
		{prose.Signed(0), "+0"},
		{prose.Signed(-5), "−5"},
		{prose.Capital(""), ""},
		{prose.Capital("élan vital"), "Élan vital"},
		{prose.And([]string{"Hide"}), "Hide"},
		{prose.And([]string{"Hide", "Sneak", "Climb"}), "Hide, Sneak and Climb"},
		{prose.Labelled("Failed", []string{}), ""},
		{prose.Optional("hide %d", 0), ""},
		{prose.Dotted(prose.Optional("hide %d", 2), prose.If(false, "undead"), prose.If(true, "flies")), "hide 2 · flies"},
		{prose.Bracketed("Healing", "", ""), "Healing"},
		{prose.Bracketed("Healing", "Sorana", "", "spent"), "Healing (Sorana, spent)"},
		{prose.Labelled("Earned", prose.Tallied([]string{"Sneak", "Hide", "Sneak"})), "Earned: Sneak ×2, Hide"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}

func TestJoinLeavesItsPartsAlone(t *testing.T) {
	parts := []string{"", "one", "", "two"}
	if got := prose.Join(" · ", parts...); got != "one · two" || !slices.Equal(parts, []string{"", "one", "", "two"}) {
		t.Errorf("got %q, leaving %q", got, parts)
	}
}
