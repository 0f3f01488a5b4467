package divine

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
	"warding":         planWarding,
	"substance":       planSubstance,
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
	link := func(effect *table.Effect, to *table.Combatant) {
		effect.Name, effect.Modifiers = fmt.Sprintf("%.60s", "Mindlink with "+to.Name), table.Modifiers{{Aspect: spells.Linked}}
		effect.Magic.Source, effect.Magic.Points, effect.Magic.Effect = to.Name, 1, spells.Divine.Weight
	}
	p.Shape = func(_ *table.Combatant, effect *table.Effect) { link(effect, p.Caster) }
	p.Deed = func(a *casting.Act, partner *table.Combatant) {
		p.Shape = func(_ *table.Combatant, effect *table.Effect) { link(effect, partner) }
		a.Bear(p.Caster, p.Spell.Outcome)
		p.Shape = func(_ *table.Combatant, effect *table.Effect) { link(effect, p.Caster) }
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
func planWarding(p *casting.Plan) error {
	if !slices.Contains(p.At, p.Caster) {
		p.At = append(slices.Clip(p.At), p.Caster)
	}
	return nil
}

// Trespass has the Warding that someone has set strike an enemy who crosses it.
func Trespass(r *casting.Rite, enemy *table.Combatant) error {
	ward, err := r.Sheet.Effects.Spell("Warding")
	if err != nil {
		return refusal.Newf("%s has no Warding up.", r.Who.Name)
	}
	spell := spells.Spell{Entry: table.Entry{Name: ward.Magic.Spell}, Timing: spells.Instant, Outcome: spells.Outcome{Damage: &spells.Damage{Dice: "1d3", Each: true}}}
	p := casting.Rules{Homebrew: r.Sheet.Homebrew}.NewPlan(r.Fight, table.Invocation{Casting: table.Casting{Free: true}, Caster: r.Who, At: []*table.Combatant{enemy}}, spells.Divine, spell)
	p.Intensity = ward.Magic.Points
	r.Add(p.Land(r.Source).Account)
	r.Conclude("is warned: %s has crossed the Warding.", enemy.Name)
	return nil
}

// planSubstance lets an illusion be cast where someone will walk into it.
func planSubstance(p *casting.Plan) error {
	if len(p.At) > 0 && p.At[0] != p.Caster {
		p.Spell.Reach, p.Spell.Contest, p.Spell.Damage = spells.Ranged, spells.Unresisted, &spells.Damage{Dice: "1d4", Each: true, Armor: spells.AllArmor}
	}
	return nil
}

func planUndead(p *casting.Plan, sizePerPower int, figures string) error {
	size, given := p.TakeNumber("siz")
	if p.Fuel = max(1, p.Effect); !given || size == 0 || p.Fuel > p.Sheet.Characteristic(table.Power) {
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
