package titles

import (
	"fmt"
	"strings"

	"lawspeaker/rules/table"
)

// highestGrade is the top of the table of pay (p. 101).
const highestGrade = 14

// Vet implements table.Vetted.
func (t Title) Vet(v *table.Vetting) {
	v.OnShelf("excludes", v.Shelf, t.Excludes...)
	for _, figure := range []struct {
		field        string
		number, most int
	}{
		{"duties", t.Duties, 12}, {"checks", t.Checks, 12}, {"power", t.Power, 10}, {"fame", t.Fame, 10},
		{"pay.least", t.Pay.Least, highestGrade}, {"pay.most", t.Pay.Most, highestGrade}, {"pay.mounted", t.Pay.Mounted, highestGrade},
		{"pay.barbarian", t.Pay.Barbarian, highestGrade},
	} {
		v.Within(figure.field, figure.number, 0, figure.most)
	}
	for at, place := range t.Retinue {
		v.Within(table.FieldOf("retinue", at, "count"), place.Count, 1, table.MaxLevel)
		v.Within(table.FieldOf("retinue", at, "grade"), place.Grade, 0, highestGrade)
	}
	for at, need := range t.Needs {
		for _, test := range append([]Test{need.Test}, need.Or...) {
			v.OnShelf(table.FieldOf("needs", at, "titles"), v.Shelf, append([]string{test.FitFor}, test.Titles...)...)
			if test.Level+test.CultLore+test.DivineMagic+test.Fame+len(test.Titles)+len(test.FitFor+test.Judged) == 0 && !test.Favor && !test.Close {
				v.Failf(fmt.Sprint("needs.", at), "asks for nothing: give it a level, fame, titles or judged")
			}
		}
	}
}

// Figures implements table.Figured.
func (t Title) Figures(*table.Homebrew) (lines []string) {
	add := func(applies bool, format string, args ...any) {
		if applies {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	for _, modifier := range t.Standing {
		whom := strings.Join(modifier.On, " or ")
		add(whom == "", "%+d %s", modifier.Amount, modifier.Aspect)
		add(whom != "", "%+d %s with %s", modifier.Amount, modifier.Aspect, whom)
	}
	add(t.Fame > 0, "%+d fame", t.Fame)
	add(t.Pay.Most > 0, "+1 FTE, up to %d", t.Pay.Most)
	add(t.Pay.Least > 0, "FTE at least %d", t.Pay.Least)
	add(t.Pay.Barbarian > 0, "a barbarian lives at FTE %d or better", t.Pay.Barbarian)
	add(t.Library > 0, "%d silver of scrolls a session", t.Library)
	add(t.Power > 0, "costs %d Power", t.Power)
	if len(lines) == 0 {
		return nil
	}
	return []string{strings.Join(lines, " · ")}
}
