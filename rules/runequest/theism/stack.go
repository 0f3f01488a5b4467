package theism

import (
	"slices"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// stack adds the further spells that With names, of those that can be cast in one action with this one.
func (art Art) stack(p *casting.Plan) error {
	if len(p.Spell.Joins) == 0 {
		return nil
	}
	cast := []string{p.Spell.Name}
	for _, word := range names.Split(p.With) {
		name, points := spells.CutPoints(word)
		spell, listed := spells.Divine.Named(p.Sheet.Homebrew, name)
		joins := slices.ContainsFunc(p.Spell.Joins, func(join string) bool { return spell.Name == join || spell.Is(join) })
		if !listed || !joins || slices.Contains(cast, spell.Name) {
			continue
		}
		p.Take(word)
		spell.Joins, cast = nil, append(cast, spell.Name)
		other := p.Another(spell)
		other.Manipulations = table.Manipulations{Points: points}
		if err := art.Plan(other); err != nil {
			return err
		}
		// One Extension serves them all.
		other.Lasts = p.Lasts
		p.Also = append(p.Also, other)
	}
	blend(append([]*casting.Plan{p}, p.Also...))
	return nil
}
