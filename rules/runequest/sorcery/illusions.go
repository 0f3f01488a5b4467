package sorcery

import (
	"cmp"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const (
	// overpowering is the least Intensity at which an illusion sickens or deafens.
	overpowering = 4
	// nausea is the multiple of Constitution that ends it.
	nausea table.Aspect = "nausea"
	// mobile marks an Illusion of Touch that can move, and so strike.
	mobile table.Aspect = "mobile"
)

func planIllusion(p *casting.Plan) error { return addMovement(p, p.Spell.Note, 0, 2) }

// sicken calls for Constitution from an enemy, or from anyone if With says foul: × 5, and one less for each 2 Intensity above 4.
func sicken(p *casting.Plan, suffer func(a *casting.Act, times int) table.Effect) error {
	foul := p.Take("foul")
	p.Deed = func(a *casting.Act, victim *table.Combatant) {
		s, times := sheet.Of(victim), max(0, 5-(a.Intensity-overpowering)/2)
		if a.Intensity < overpowering || !s.Has(table.Constitution) || (!foul && victim.Side == a.Caster.Side) {
			return
		}
		roll := core.Roll(s.Times(table.Constitution, times), nil, a.Source)
		a.Rolled(victim, roll)
		if roll.Succeeded() {
			return
		}
		effect := suffer(a, times)
		if err := s.Effects.Add(effect); err == nil {
			a.Tell(victim, victim.Name+": "+effect.Name, effect.Note)
		}
	}
	return planIllusion(p)
}

func planNausea(p *casting.Plan) error {
	return sicken(p, func(_ *casting.Act, times int) table.Effect {
		return table.Effect{
			Name: "Nauseated", Until: table.Expiry{Episode: true}, Note: "helpless until the roll is made, which is tried each round",
			Modifiers: table.Modifiers{{Aspect: core.Helpless}, {Aspect: nausea, Amount: times}},
		}
	})
}

func planDin(p *casting.Plan) error {
	return sicken(p, func(a *casting.Act, _ int) table.Effect {
		span := table.GameTime(a.Intensity) * table.Minute
		return table.Effect{
			Name: "Deafened", Until: table.Expiry{Time: a.Fight.Now + span, Episode: true}, Note: "for " + span.Span(),
			Modifiers: table.Modifiers{{Aspect: table.SkillCap, On: []string{"listen"}}},
		}
	})
}

// planBlow does damage only when it is cast at someone.
func planBlow(p *casting.Plan) error {
	p.Spell.Hostile = len(p.At) > 0 || p.Power > 0
	if !p.Spell.Hostile {
		p.Spell.Damage, p.Spell.Note = nil, cmp.Or(p.Spell.Note, "{1}d2 damage to whoever meets it")
	}
	whole := p.Intensity
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		if p.Intensity < whole {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: mobile})
		}
	}
	return planIllusion(p)
}
