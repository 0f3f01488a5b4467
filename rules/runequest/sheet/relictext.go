package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (r Relic) String() string {
	var notes []string
	note := func(applies bool, format string, args ...any) {
		if applies {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	note(!strings.Contains(names.Fold(r.Name), names.Fold(string(r.Kind))) && r.Kind != Worn, "%s", r.Kind)
	note(r.HoldsPoints(), "%d of %d magic points", r.Points, r.Power)
	note(!r.HoldsPoints() && r.Power > 0, "strength %d", r.Power)
	note(r.Intelligence > 0, "INT %d", r.Intelligence)
	note(r.Attuned && r.Kind == LivingCrystal, "attuned")
	note(len(r.Battle)+len(r.Divine) > 0, "%s", Listed(slices.Concat(r.Battle, r.Divine)))
	note(r.Note != "", "%s", r.Note)
	note(r.Maker != "", "only for %s", r.Maker)
	note(len(r.Users) > 0, "only for %s", names.Or(r.Users))
	note(len(r.Spared) > 0, "spares %s", names.Or(r.Spared))
	note(r.Trigger != "", "triggered %s", r.Trigger)
	note(r.Link != "", "draws on %s", r.Link)
	note(r.Merged, "merged")
	note(r.Radius > 0, "%d m radius", r.Radius)
	return withNotes(r.Name, notes)
}

func (s *Sheet) relicSections() []table.Section {
	if len(s.Relics) == 0 {
		return nil
	}
	section := table.Section{Title: "Relics"}
	for _, relic := range s.Relics {
		section.Lines = append(section.Lines, relic.String())
	}
	return []table.Section{section}
}

func (s *Sheet) checkRelics() error {
	if len(s.Relics) > table.MaxListed {
		return refusal.Newf("A sheet holds at most %d relics.", table.MaxListed)
	}
	for at := range s.Relics {
		relic := &s.Relics[at]
		battle, divine := relic.Battle.Read(s.Homebrew, spells.Battle, Listed(relic.Battle)), relic.Divine.Read(s.Homebrew, spells.Divine, Listed(relic.Divine))
		if err := cmp.Or(table.Effects{{Name: relic.Name, Modifiers: relic.Modifiers}}.Check(), battle, divine); err != nil {
			return err
		}
		figures := []int{relic.Power, relic.Points, relic.Force, relic.Radius, relic.Intelligence}
		if s.Relic(relic.Name) != relic || !slices.Contains(RelicKinds, relic.Kind) || slices.Min(figures) < 0 || slices.Max(figures) > table.MaxLevel {
			return refusal.Newf("The relic %s needs a name of its own, figures from 0 to %d, and a kind: %s.", relic.Name, table.MaxLevel, names.Or(relic.Kind.Words()))
		}
	}
	return nil
}
