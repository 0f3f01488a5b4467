package sorcery

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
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
	// shown marks one that was Multispelled with an Illusion of Sight.
	shown table.Aspect = "shown"
)

func planIllusion(p *casting.Plan) error {
	whole := p.Intensity
	err := addMovement(p, p.Spell.Note, 0, 2)
	if p.Intensity < whole && !p.IsOnCaster() {
		return refusal.Newf("An illusion on a target moves only with them. Leave out target, or move.")
	}
	offend(p)
	return err
}

// planSight blinds an enemy whom it is cast on, or anyone if With says eyes.
func planSight(p *casting.Plan) error {
	blinds := p.Take(eyes)
	p.Shape = func(target *table.Combatant, effect *table.Effect) {
		if blinds || target.Side != p.Caster.Side {
			dark := core.InTheDark
			dark.On = append(slices.Clip(dark.On), "scan", "search", "track")
			effect.Modifiers, effect.Note = append(effect.Modifiers, dark), prose.Dotted(effect.Note, "fights as in darkness")
		}
	}
	return planIllusion(p)
}

// An affliction is what an overpowering illusion does to someone who fails a multiple of Constitution.
type affliction func(now table.GameTime, intensity, times int) table.Effect

func nauseate(_ table.GameTime, _, times int) table.Effect {
	return table.Effect{
		Name: "Nauseated", Note: "helpless until the roll is made, which is tried each round",
		Modifiers: table.Modifiers{{Aspect: core.Helpless}, {Aspect: nausea, Amount: times}},
	}
}

func deafen(now table.GameTime, intensity, _ int) table.Effect {
	span := table.GameTime(intensity) * table.Minute
	return table.Effect{
		Name: "Deafened", Until: table.Expiry{Time: now + span}, Note: "for " + span.Span(),
		Modifiers: table.Modifiers{{Aspect: table.SkillCap, On: []string{"listen"}}},
	}
}

// overpower calls for Constitution × 5, and one multiple less for each 2 Intensity above 4.
func (suffer affliction) overpower(fight *table.Fight, victim *table.Combatant, intensity int, source dice.Source) (account table.Account) {
	s, times := sheet.Of(victim), max(0, 5-(intensity-overpowering)/2)
	if intensity < overpowering || !s.Has(table.Constitution) {
		return nil
	}
	roll := core.Roll(s.Times(table.Constitution, times), nil, source)
	account.Rolled(victim, roll)
	if effect := suffer(fight.Now, intensity, times); !roll.Succeeded() && s.Effects.Add(effect) == nil {
		account.Figured(victim, victim.Name+": "+effect.Name, effect.Note)
	}
	return account
}

// plan overpowers an enemy, or anyone if With says foul.
func (suffer affliction) plan(p *casting.Plan) error {
	foul := p.Take("foul") && len(p.At) > 0
	p.Deed = func(a *casting.Act, victim *table.Combatant) {
		if foul || victim.Side != a.Caster.Side {
			a.Add(suffer.overpower(a.Fight, victim, a.Intensity, a.Source))
		}
	}
	return planIllusion(p)
}

// isSickening reports whether someone still bears an illusion that could nauseate them.
func isSickening(s *sheet.Sheet) bool {
	active := s.Effects.Spells()
	return slices.Contains(active, "Illusion of Smell") || slices.Contains(active, "Illusion of Taste")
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
		if p.IsCastWith(sight) {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: shown})
		}
	}
	return planIllusion(p)
}
