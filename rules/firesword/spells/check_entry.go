package spells

import (
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

// Vet implements table.Vetted. It names the field of the usual mistakes, and leaves the rest to Check.
func (s Spell) Vet(v *table.Vetting) {
	table.OneOf(v, "kind", s.Kind, Divine, Sorcery)
	if s.Kind == Divine {
		v.Within("cost", s.Cost, 1, maxCost)
	}
	v.Within("targets", s.Targets, 0, MaxTargets)
	if s.Lasts != Instant && s.Lasts != DarkMoon {
		v.Duration("lasts", s.Lasts)
	}
	if s.Damage != nil {
		for _, sides := range s.Damage.Dice {
			v.Within("damage.dice", sides, 2, maxFigure)
		}
	}
	if err := s.Check(); err != nil && len(v.Faults) == 0 {
		v.Failf("", "%s", strings.TrimSuffix(err.Error(), "."))
	}
}

// VetNames requires each name to be a spell's, with or without its size.
func VetNames(v *table.Vetting, field string, listed []string) {
	for _, name := range listed {
		if _, sized := Shelf.Get(v.Own, name+" I"); !sized {
			v.OnShelf(field, Shelf, name)
		}
	}
}

// Figures implements table.Figured.
func (s Spell) Figures(*table.Homebrew) []string {
	price, lasts := prose.Optional("Divine, %d Power", s.Cost), "the episode"
	if s.Kind == Sorcery {
		costs := make([]int, min(s.MaxEffect(), 5))
		for at := range costs {
			costs[at] = s.Intensity(at + 1)
		}
		price = "Sorcery, intensity " + homebrew.Worded(costs) + prose.If(s.MaxEffect() > len(costs), "…") +
			prose.Optional(" (%s)", s.Unit)
		lasts = "as long as is paid for"
	}
	if s.Lasts != "" {
		lasts = s.Lasts
	}
	return []string{
		prose.Dotted(price, prose.If(s.Lasts != Instant, "lasts ")+lasts, prose.Optional("range %s", s.Range),
			prose.Optional("%d targets", s.Targets), prose.If(s.Resisted, "resisted by Power"),
			prose.If(s.Stackable, "stackable"), prose.If(s.OneUse, "one use"), prose.Optional("cast with %s", s.Skill)),
		prose.Optional("Only for: %s", homebrew.Worded(s.Only)),
		prose.Optional("Effect: %s", homebrew.Worded(s.Modifiers)), prose.Optional("For each point: %s", homebrew.Worded(s.Each)),
		prose.Optional("Damage: %s", homebrew.Worded(s.Damage)), s.Note,
	}
}
