package theism

import (
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// planMindlink makes a link for each point: between the caster and each target, between the first target and each other, or in pairs.
func planMindlink(p *casting.Plan) error {
	links, err := linksOf(p)
	if err != nil {
		return err
	}
	withholds := func(other *table.Combatant) bool {
		return other.Side != p.Caster.Side || slices.Contains([]string{"helpless", "unconscious", "dead"}, sheet.Of(other).Incapacity())
	}
	_, refused := names.Exact("unwilling", names.Split(p.With))
	if (refused || slices.ContainsFunc(p.At, withholds)) && !p.Willing {
		return refusal.Newf("Everyone in a Mindlink has to consent. The GM can add willing:true.")
	}
	p.Intensity, p.MaxTargets = max(len(links), p.Points), len(p.At)
	// Nobody bears it until it has reached both ends of a link.
	p.Spell.Timing = spells.Instant
	reached := []*table.Combatant{p.Caster}
	p.Deed = func(a *casting.Act, mind *table.Combatant) {
		reached = append(reached, mind)
		for _, ends := range links {
			if slices.Contains(ends[:], mind) && slices.Contains(reached, ends[0]) && slices.Contains(reached, ends[1]) {
				link(a, ends[0], ends[1])
				link(a, ends[1], ends[0])
			}
		}
		links = slices.DeleteFunc(links, func(ends [2]*table.Combatant) bool {
			return slices.Contains(reached, ends[0]) && slices.Contains(reached, ends[1])
		})
	}
	return nil
}

func linksOf(p *casting.Plan) (links [][2]*table.Combatant, err error) {
	minds, paired := p.At, p.Take("pairs")
	if !paired && !slices.Contains(minds, p.Caster) && len(minds) <= p.Intensity {
		minds = append([]*table.Combatant{p.Caster}, minds...)
	}
	paired = paired || len(minds) == 2*p.Intensity
	switch {
	case len(minds) < 2:
		return nil, refusal.Newf("Mindlink needs a target besides its caster.")
	case paired && len(minds)%2 == 1:
		return nil, refusal.Newf("Name an even number of targets, to link them in pairs.")
	case paired:
		for pair := range slices.Chunk(minds, 2) {
			links = append(links, [2]*table.Combatant(pair))
		}
	default:
		for _, other := range minds[1:] {
			links = append(links, [2]*table.Combatant{minds[0], other})
		}
	}
	if len(links) > p.Intensity {
		return nil, refusal.Newf("Each point of Mindlink joins two minds, so that takes %s.", casting.Points(len(links)))
	}
	return links, nil
}

func link(a *casting.Act, mind, other *table.Combatant) {
	a.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Name, effect.Modifiers = fmt.Sprintf("%.60s", "Mindlink with "+other.Name), table.Modifiers{{Aspect: spells.Linked}}
		effect.Magic.Source, effect.Magic.Points, effect.Magic.Effect = other.Name, 1, spells.Divine.Weight
	}
	a.Bear(mind, a.Spell.Outcome)
}
