package theism

import (
	"fmt"
	"math"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// procedures finish the plans of the spells that data cannot describe.
var procedures = map[spells.Procedure]func(*casting.Plan) error{
	spells.Enchanting: func(*casting.Plan) error { return casting.ErrEnchantment },
	"mindlink":        planMindlink,
	"regrow":          planRegrowth,
	"restore":         planRestoration,
	"resurrect":       planResurrection,
	"excommunicate":   planExcommunication,
	"sanctify":        planSanctuary,
	spells.Warding:    planWarding,
	"substance":       planSubstance,
	"another":         planAnother,
	"motion":          planMotion,
	"fear":            planFear,
	"skeleton":        skeleton.plan,
	"zombie":          zombie.plan,
	"ghost":           planGhost,
	"initiation":      planInitiation,
	"worship":         planWorship,
	"cult spirit":     planSummons,
	"order":           planOrder,
	"site":            planSite,
	"clouds":          planClouds,
	"float":           planFloat,
	"shared":          planShared,
	"woad":            planYearly("Woad", sheet.Woad),
	"thunderstone":    planYearly("Thunderstone", sheet.Thunderstone),
	"shaft":           planShaft,
}

func needsAnother(p *casting.Plan) error {
	if len(p.At) == 0 || slices.Contains(p.At, p.Caster) {
		return refusal.Newf("%s needs a target besides its caster.", p.Spell.Name)
	}
	return nil
}

// planSanctuary gives 10 m, and half again for each further point.
func planSanctuary(p *casting.Plan) error {
	p.Spell.Note = fmt.Sprintf("holy ground of %.4g m radius", 10*math.Pow(1.5, float64(p.Intensity-1)))
	return planAnother(p)
}

// freeName numbers a casting if its caster has one of that size standing elsewhere, which it would otherwise replace.
func freeName(p *casting.Plan) string {
	sized, taken := p.Spell.Sized(p.Intensity), prose.Each(p.Sheet.Effects, label)
	name := sized
	for number := 2; slices.Contains(taken, name); number++ {
		name = fmt.Sprintf("%s #%d", sized, number)
	}
	return name
}

func label(effect table.Effect) string { return effect.Name }

func planFear(p *casting.Plan) error {
	// The attack wakes a sleeper, but only once it has struck.
	asleep := table.Filter(p.At, func(victim *table.Combatant) bool { return slices.Contains(victim.Effects().Spells(), "Sleep") })
	p.Holds = func(a *casting.Act, victim *table.Combatant) bool {
		awake := !slices.Contains([]string{"unconscious", "dead"}, sheet.Of(victim).Incapacity()) && !slices.Contains(asleep, victim)
		if !awake {
			a.Tell(victim, victim.Name+" is past feeling it.", "")
		}
		return awake
	}
	return nil
}

// planOrder can do without a target, for the spirit that a ritual is calling.
func planOrder(p *casting.Plan) error {
	if len(p.At) == 0 {
		p.Spell.Only.Target = nil
	}
	return nil
}

// planSite takes a target for the spot where they stand. The caster bears the spell.
func planSite(p *casting.Plan) error {
	if len(p.At) != 1 || p.Free {
		return nil
	}
	if gap := p.Caster.Gap(p.At[0]); gap > p.Metres {
		return refusal.Newf("%s is %d m away, and %s reaches %d m.", p.At[0].Name, gap, p.Spell.Name, p.Metres)
	}
	if site := p.At[0]; site.InFight() && p.Spell.Modifiers.Has(spells.Truth) {
		p.Spell.Modifiers = append(slices.Clip(p.Spell.Modifiers), table.Modifier{Aspect: spells.Site, Amount: site.Position})
	}
	p.At = nil
	return nil
}

// bestClimate is the most that the GM adds to each point of a cloud spell.
const bestClimate = 4

func planClouds(p *casting.Plan) error {
	bonus, given := p.TakeNumber("climate")
	if given && (!p.ByGM || bonus > bestClimate) {
		return refusal.Newf("Only the GM adds to each point for the climate or the season, and at most %d.", bestClimate)
	}
	if given {
		p.Spell.Judge = ""
	}
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		for at := range effect.Modifiers {
			effect.Modifiers[at].Amount *= 1 + bonus
		}
		effect.Note = p.Spell.NoteAt(p.Intensity * (1 + bonus))
	}
	p.Deed = func(a *casting.Act, _ *table.Combatant) {
		if cover, known := a.Cloud(); known {
			a.Say("The sky is now %d%% cloud.", cover)
		}
	}
	return nil
}

func planFloat(p *casting.Plan) error {
	const sizePerPoint = 10
	given, isThing := p.TakeNumber("siz")
	p.Deed = func(a *casting.Act, target *table.Combatant) {
		name, size := target.Name, sheet.Of(target).Characteristic(table.Size)
		if isThing {
			name, size = "The thing", given
		}
		switch lifted := sizePerPoint * a.Intensity; {
		case (len(a.At) == 0 && !isThing) || size == 0:
		case size > lifted:
			a.Tell(target, name+" is too heavy to float, and only sinks more slowly.", "")
		case size == lifted:
			a.Tell(target, name+" floats just below the surface.", "")
		default:
			a.Tell(target, name+" bobs half out of the water.", "")
		}
	}
	return nil
}

// planShared has the caster sense all that the target does.
func planShared(p *casting.Plan) error {
	if len(p.At) == 1 && !p.IsOnCaster() && !p.Free {
		p.Shape = func(bearer *table.Combatant, effect *table.Effect) {
			other := p.Caster
			if bearer == p.Caster {
				other = p.At[0]
			}
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Name: other.Name, Aspect: casting.Paired})
		}
	}
	p.Deed = func(a *casting.Act, target *table.Combatant) {
		if target != a.Caster && !a.Free {
			outcome := a.Spell.Outcome
			outcome.Note = "senses " + target.Name + "'s enemies"
			a.Bear(a.Caster, outcome)
		}
	}
	return nil
}

// planShaft holds the targets to one circle, a metre across, in which only the living burn.
func planShaft(p *casting.Plan) error {
	p.Holds = func(a *casting.Act, target *table.Combatant) bool {
		burns := len(a.At) == 0 || casting.HasMark(target, []string{"living"})
		if !burns {
			a.Tell(target, target.Name+" is no living thing, and does not burn.", "")
		}
		return burns
	}
	for _, one := range p.At {
		if slices.ContainsFunc(p.At, func(other *table.Combatant) bool { return one.Gap(other) > 1 }) {
			return p.Unmet("%s covers a circle 1 m across, and those stand further apart.", p.Spell.Name)
		}
	}
	return nil
}
