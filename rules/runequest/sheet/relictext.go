package sheet

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (r Relic) String() string {
	nameTells := r.Kind == Worn || strings.Contains(names.Fold(r.Name), names.Fold(string(r.Kind)))
	size := prose.Optional("strength %d", r.Power)
	if r.HoldsPoints() {
		size = fmt.Sprintf("%d of %d magic points", r.Points, r.Power)
	}
	return prose.Bracketed(r.Name,
		prose.If(!nameTells, string(r.Kind)), size, prose.Optional("INT %d", r.Intelligence), prose.If(r.Attuned && r.Kind == LivingCrystal, "attuned"),
		Listed(slices.Concat(r.Battle, r.Divine)), r.Note,
		prose.Optional("only for %s", r.Maker), prose.Optional("only for %s", names.Or(r.Users)), prose.Optional("spares %s", names.Or(r.Spared)),
		prose.Optional("triggered %s", r.Trigger), prose.Optional("draws on %s", r.Link), prose.If(r.Merged, "merged"), prose.Optional("%d m radius", r.Radius))
}

func (s *Sheet) relicSections() []table.Section {
	return filled(table.Section{Title: "Relics", Lines: prose.Strings(s.Relics)})
}
