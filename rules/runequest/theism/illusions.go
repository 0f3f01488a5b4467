package theism

import (
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	illusorySubstance = "Illusory Substance"
	illusoryMotion    = "Illusory Motion"
	// stridePerPoint is the MV that a point of Illusory Motion gives.
	stridePerPoint = 3
)

// solidity is what Illusory Substance does to whoever walks into it.
var solidity = spells.Damage{Dice: "1d4", Each: true, Armor: spells.AllArmor}

func planMotion(p *casting.Plan) error {
	borne, _ := p.Sheet.Effects.Spell(illusorySubstance)
	p.Spell.Note = motionNote(p.Intensity, borne.Magic.Points)
	return nil
}

// motionNote gives the points that are matched with Substance the MV of one point. Fine work is at DEX × 3 for the first point.
func motionNote(motion, substance int) string {
	speed := motion
	if substance > 0 {
		speed = 1 + max(0, motion-substance)
	}
	return fmt.Sprintf("MV %d; fine work takes DEX × %d", stridePerPoint*speed, motion+2)
}

// planSubstance has an illusion that stands by itself join its caster's fight, where it can be damaged.
func planSubstance(p *casting.Plan) error {
	p.Deed = func(a *casting.Act, bearer *table.Combatant) {
		if bearer == a.Caster {
			a.Embody(casting.Illusion(a.Sheet.Homebrew, a.Intensity))
		}
	}
	return nil
}

// planAnother lets a casting stand beside an earlier one of its size.
func planAnother(p *casting.Plan) error {
	name := freeName(p)
	p.Shape = func(_ *table.Combatant, effect *table.Effect) { effect.Name = name }
	return nil
}

// blend slows Motion that is cast together with Substance.
func blend(parts []*casting.Plan) {
	var substance, motion *casting.Plan
	for _, part := range parts {
		switch part.Spell.Name {
		case illusorySubstance:
			substance = part
		case illusoryMotion:
			motion = part
		}
	}
	if substance != nil && motion != nil {
		motion.Spell.Note = motionNote(motion.Intensity, substance.Intensity)
	}
}

// walkInto has someone come upon the character's illusions, whoever bears them: Substance hurts, and a strong sensation overpowers.
func walkInto(r *sheet.Rite, victim *table.Combatant, standing []table.Effect) error {
	var met []string
	for _, effect := range standing {
		spell, _ := spells.Divine.Get(r.Sheet.Homebrew, effect.Magic.Spell)
		switch {
		case slices.Contains(met, spell.Name):
			continue
		case spell.Name == illusorySubstance:
			collision := crossing
			collision.Name, collision.Damage = illusorySubstance, &solidity
			harmIntruder(r, victim, collision, effect.Magic.Points)
		case spell.Is("illusion") && spell.Trial != nil:
			overpower(r, victim, spell, effect)
		default:
			continue
		}
		met = append(met, spell.Name)
	}
	if len(met) == 0 {
		return refusal.Newf("%s has no Warding up, and no illusion that could harm anyone.", r.Who.Name)
	}
	r.Conclude("%s walks into %s's illusion.", victim.Name, r.Who.Name)
	return nil
}

// castBy lists the character's spells on anyone around, from the largest.
func castBy(r *sheet.Rite) (all []table.Effect) {
	isOwn := func(effect table.Effect) bool {
		return effect.Magic.Caster == r.Who.Name && !effect.Modifiers.Has(casting.Met)
	}
	for _, who := range append(r.Around(), r.Who) {
		all = append(all, table.Filter(*who.Effects(), isOwn)...)
	}
	slices.SortStableFunc(all, func(one, other table.Effect) int { return other.Magic.Points - one.Magic.Points })
	return all
}

// overpower calls for the roll against a standing illusion, which holds its victim for the time that it has left.
func overpower(r *sheet.Rite, victim *table.Combatant, spell spells.Spell, standing table.Effect) {
	spell.Tags = append(slices.Clip(spell.Tags), "irresistible")
	invocation := table.Invocation{Caster: r.Who, At: []*table.Combatant{victim}}
	p := casting.Rules{Homebrew: r.Sheet.Homebrew}.NewPlan(r.Fight, invocation, spells.Divine, spell)
	p.Intensity, p.Lasts = standing.Magic.Points, max(0, standing.Until.Time-r.Now)
	bearsIt := slices.ContainsFunc(*victim.Effects(), func(own table.Effect) bool {
		return own.Name == standing.Name && own.Magic == standing.Magic && !own.Modifiers.Has(casting.Met)
	})
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Name = standing.Name
		if !bearsIt {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: casting.Met})
		}
	}
	r.Add(p.Land(r.Source).Account)
}
