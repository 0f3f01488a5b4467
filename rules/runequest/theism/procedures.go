package theism

import (
	"fmt"
	"math"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// The SIZ that a point of POW animates.
const (
	skeletonSize = 20
	zombieSize   = 10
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
	"motion":          planMotion,
	"fear":            planFear,
	"skeleton":        func(p *casting.Plan) error { return planUndead(p, skeletonSize, "the STR and DEX of its life") },
	"zombie": func(p *casting.Plan) error {
		return planUndead(p, zombieSize, "half again the STR and CON of its life, and two thirds of the DEX")
	},
}

func needsAnother(p *casting.Plan) error {
	if len(p.At) == 0 || slices.Contains(p.At, p.Caster) {
		return refusal.Newf("%s needs a target besides its caster.", p.Spell.Name)
	}
	return nil
}

func planMindlink(p *casting.Plan) error {
	linkTo := func(other *table.Combatant) func(*table.Combatant, *table.Effect) {
		return func(_ *table.Combatant, effect *table.Effect) {
			effect.Name, effect.Modifiers = fmt.Sprintf("%.60s", "Mindlink with "+other.Name), table.Modifiers{{Aspect: spells.Linked}}
			effect.Magic.Source, effect.Magic.Points, effect.Magic.Effect = other.Name, 1, spells.Divine.Weight
		}
	}
	p.Shape = linkTo(p.Caster)
	p.Deed = func(a *casting.Act, partner *table.Combatant) {
		p.Shape = linkTo(partner)
		a.Bear(p.Caster, p.Spell.Outcome)
		p.Shape = linkTo(p.Caster)
	}
	if slices.ContainsFunc(p.At, func(other *table.Combatant) bool { return other.Side != p.Caster.Side }) && !p.Willing {
		return refusal.Newf("Everyone in a Mindlink has to consent. The GM can add willing:true.")
	}
	return needsAnother(p)
}

// planSanctuary gives 10 m, and half again for each further point.
func planSanctuary(p *casting.Plan) error {
	p.Spell.Note = fmt.Sprintf("holy ground of %.4g m radius", 10*math.Pow(1.5, float64(p.Intensity-1)))
	return nil
}

// planWarding has the caster bear it too, since it cannot be regained while it stands.
// Each point of Area guards more ground, and adds nothing to its strength.
func planWarding(p *casting.Plan) error {
	const ground = 81
	strength := p.Intensity - p.Area
	if strength < 1 {
		return refusal.Newf("A Warding's first point is its strength, so area must be less than its %s.", casting.Points(p.Intensity))
	}
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Modifiers, effect.Note = nil, fmt.Sprintf("%d square metres; %s", ground*(1+p.Area), p.Spell.NoteAt(strength))
		for _, each := range p.Spell.Each {
			effect.Modifiers = append(effect.Modifiers, each.At(strength))
		}
	}
	if !slices.Contains(p.At, p.Caster) {
		p.At = append(slices.Clip(p.At), p.Caster)
	}
	return nil
}

// Trespass has the Warding that someone has set strike an enemy who crosses it.
func Trespass(r *sheet.Rite, enemy *table.Combatant) error {
	ward, err := r.Sheet.Effects.Spell("Warding")
	if err != nil {
		return refusal.Newf("%s has no Warding up.", r.Who.Name)
	}
	spell := spells.Spell{Entry: table.Entry{Name: ward.Magic.Spell}, Timing: spells.Instant}
	spell.Damage = &spells.Damage{Dice: "1d3", Each: true}
	invocation := table.Invocation{Casting: table.Casting{Free: true}, Caster: r.Who, At: []*table.Combatant{enemy}}
	p := casting.Rules{Homebrew: r.Sheet.Homebrew}.NewPlan(r.Fight, invocation, spells.Divine, spell)
	// The first release stored a Warding's strength as a spell shield.
	p.Intensity = ward.Modifiers.Sum(spells.Barrier) + ward.Modifiers.Sum(spells.Shield)
	r.Add(p.Land(r.Source).Account)
	r.Conclude("%s is warned: %s has crossed the Warding.", r.Who.Name, enemy.Name)
	return nil
}

// planMotion gives DEX × 3 for fine work, and one more multiple for each further point.
func planMotion(p *casting.Plan) error {
	p.Spell.Note = fmt.Sprintf("MV {3}; fine work takes DEX × %d", p.Intensity+2)
	return nil
}

func planFear(p *casting.Plan) error {
	p.Holds = func(a *casting.Act, victim *table.Combatant) bool {
		awake := !slices.Contains([]string{"unconscious", "dead"}, sheet.Of(victim).Incapacity())
		if !awake {
			a.Tell(victim, victim.Name+" is past feeling it.", "")
		}
		return awake
	}
	return nil
}

// planSubstance lets an illusion be cast where someone will walk into it.
func planSubstance(p *casting.Plan) error {
	if len(p.At) > 0 && p.At[0] != p.Caster {
		p.Spell.Reach, p.Spell.Contest = spells.Ranged, spells.Unresisted
		p.Spell.Damage = &spells.Damage{Dice: "1d4", Each: true, Armor: spells.AllArmor}
	}
	return nil
}

func planUndead(p *casting.Plan, sizePerPower int, figures string) error {
	size, given := p.TakeNumber("siz")
	p.Fuel = max(1, p.Effect)
	if !given || size == 0 || p.Fuel > p.Sheet.Characteristic(table.Power) {
		return refusal.Newf("Give the body's SIZ, and magic points up to the caster's POW: /cast %s with:siz 13 effect:5", p.Spell.Name)
	}
	p.Sacrifice = core.RoundedUp(size, sizePerPower)
	p.Spell.Note = fmt.Sprintf("it rises with SIZ %d, %d magic points, and %s", size, p.Fuel, figures)
	return nil
}

func planExcommunication(p *casting.Plan) error {
	at := slices.IndexFunc(p.Sheet.Cults, func(member sheet.Membership) bool { return member.IsActive() && leads(p.Sheet, member) })
	if at < 0 {
		return refusal.Newf("Only a priest can excommunicate. The GM can also use /cult standing.")
	}
	cult := p.Sheet.Cults[at].Cult
	p.Metres, p.Deed = 0, func(a *casting.Act, target *table.Combatant) {
		if Excommunicate(sheet.Of(target), cult) {
			a.Tell(target, target.Name+" is cast out of the cult of "+cult+", and loses its divine magic.", "")
		}
	}
	return needsAnother(p)
}

// leads is true of a priest, and of a Rune Lord whose cult has none.
func leads(s *sheet.Sheet, member sheet.Membership) bool {
	return member.Rank == cults.Priest || (member.Rank == cults.RuneLord && !cults.Named(s.Homebrew, member.Cult).Has(cults.Priest))
}
