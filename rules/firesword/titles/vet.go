package titles

import (
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// highestGrade is the top of the table of pay (p. 101).
const highestGrade = 14

// Vet implements table.Vetted.
func (t Title) Vet(v *table.Vetting) {
	v.OnShelf("excludes", v.Shelf, t.Excludes...)
	v.Within("duties", t.Duties, 0, 12)
	v.Within("checks", t.Checks, 0, 12)
	v.Within("power", t.Power, 0, 10)
	v.Within("fame", t.Fame, 0, 10)
	v.Within("pay.least", t.Pay.Least, 0, highestGrade)
	v.Within("pay.most", t.Pay.Most, 0, highestGrade)
	v.Within("pay.mounted", t.Pay.Mounted, 0, highestGrade)
	v.Within("pay.barbarian", t.Pay.Barbarian, 0, highestGrade)
	for at, place := range t.Retinue {
		v.Within(table.FieldOf("retinue", at, "count"), place.Count, 1, table.MaxLevel)
		v.Within(table.FieldOf("retinue", at, "grade"), place.Grade, 0, highestGrade)
	}
	for at, need := range t.Needs {
		for _, test := range append([]Test{need.Test}, need.Or...) {
			v.OnShelf(table.FieldOf("needs", at, "titles"), v.Shelf, append([]string{test.FitFor}, test.Titles...)...)
			figures := test.Level + test.CultLore + test.DivineMagic + test.Fame
			if figures+len(test.Titles)+len(test.FitFor+test.Judged) == 0 && !test.Favor && !test.Close {
				v.Failf(fmt.Sprint("needs.", at), "asks for nothing: give it a level, fame, titles or judged")
			}
		}
	}
}

// Figures implements table.Figured.
func (t Title) Figures(*table.Homebrew) []string {
	parts := prose.Each(t.Standing, func(m table.Modifier) string {
		return fmt.Sprintf("%+d %s", m.Amount, m.Aspect) + prose.Optional(" with %s", strings.Join(m.On, " or "))
	})
	parts = append(parts, prose.Optional("%+d fame", t.Fame), prose.Optional("+1 FTE, up to %d", t.Pay.Most),
		prose.Optional("FTE at least %d", t.Pay.Least), prose.Optional("a barbarian lives at FTE %d or better", t.Pay.Barbarian),
		prose.Optional("%d silver of scrolls a session", max(0, t.Library)), prose.Optional("costs %d Power", t.Power))
	return prose.Given(prose.Dotted(parts...))
}
