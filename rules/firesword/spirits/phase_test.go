package spirits_test

import (
	"cmp"
	"testing"

	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

// p. 36.
func TestRivalsRollOffForATarget(t *testing.T) {
	for name, c := range map[string]struct {
		dice    []int
		inside  string
		waiting int
	}{
		"a tie":          {[]int{9, 9}, "", 2},
		"both fail":      {[]int{miss, 28}, "", 2},
		"the second won": {[]int{9, 10, 9, miss, 8, 2}, "Nightmare Spirit", 1},
	} {
		t.Run(name, func(t *testing.T) {
			f, host, inside := &table.Fight{ID: 1, Round: 1, Phase: table.DeclarePhase}, person("Priscus", 10, nil), ""
			err := f.Join(host, false)
			for _, kind := range []string{"Dream Spirit", "Nightmare Spirit"} {
				_, undeclared := spirits.Declare(f, host, host, sheet.Engagement{Stranger: stranger(kind, 15)})
				err = cmp.Or(err, undeclared)
			}
			spirits.Hooks.Resolve(f, dicetest.Exactly(t, c.dice...))
			if p := spirits.Possessor(host, ""); p != nil {
				inside = p.Type
			}
			if waiting := len(sheet.Of(host).Engagements); err != nil || inside != c.inside || waiting != c.waiting ||
				spirits.Hooks.Due(f) {
				t.Errorf("%q is inside, and %d wait: %v", inside, waiting, err)
			}
		})
	}
}
