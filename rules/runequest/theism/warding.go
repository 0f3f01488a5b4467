package theism

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// planWarding has the caster bear it too, since it cannot be regained while it stands.
// Each point of Area guards more ground, and adds nothing to its strength.
func planWarding(p *casting.Plan) error {
	const ground = 81
	strength := p.Intensity - p.Area
	if strength < 1 {
		return refusal.Newf("A Warding's first point is its strength, so area must be less than its %s.", casting.Points(p.Intensity))
	}
	name := freeName(p)
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Name = name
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

// crossing is what a Warding does to an enemy who crosses it.
var crossing = spells.Spell{
	Entry: table.Entry{Name: "Warding"}, Timing: spells.Instant, Contest: spells.Unresisted, Hostile: true, Tags: []string{"irresistible"},
	Outcome: spells.Outcome{Damage: &spells.Damage{Dice: "1d3", Each: true}},
}

// harmIntruder deals the damage of a standing spell to someone who has come up against it.
func harmIntruder(r *sheet.Rite, intruder *table.Combatant, spell spells.Spell, points int) {
	invocation := table.Invocation{Casting: table.Casting{Free: true}, Caster: r.Who, At: []*table.Combatant{intruder}}
	p := casting.Rules{Homebrew: r.Sheet.Homebrew}.NewPlan(r.Fight, invocation, spells.Divine, spell)
	p.Intensity = points
	r.Add(p.Land(r.Source).Account)
}

// Trespass has someone's Warding strike an enemy who crosses it or, if they have none, their illusions.
// Which names one of several that stand, if it is given.
func Trespass(r *sheet.Rite, enemy *table.Combatant, which string) error {
	standing := castBy(r)
	wards := table.Filter(r.Sheet.Effects, func(effect table.Effect) bool { return effect.Magic.Spell == crossing.Name })
	if which != "" {
		spell, err := names.Match("spell", which, names.Distinct(prose.Each(slices.Concat(wards, standing), label)))
		if err != nil {
			return err
		}
		isMeant := func(effect table.Effect) bool { return label(effect) == spell }
		standing, wards = table.Filter(standing, isMeant), table.Filter(wards, isMeant)
	}
	if len(wards) == 0 {
		return walkInto(r, enemy, standing)
	}
	ward := wards[0]
	// The first release stored a Warding's strength as a spell shield.
	strength := ward.Modifiers.Sum(spells.Barrier) + ward.Modifiers.Sum(spells.Shield)
	switch s := sheet.Of(enemy); {
	case enemy == r.Who:
		r.Conclude("A Warding does nothing to %s, who cast it.", enemy.Name)
		return nil
	case s.IsSpirit() || slices.Contains(s.Nature(), "spirit"):
		meetCircle(r, enemy, strength)
	default:
		harmIntruder(r, enemy, crossing, strength)
		r.Conclude("%s is warned: %s has crossed the Warding.", r.Who.Name, enemy.Name)
	}
	r.Say("It sounds, unless its caster keeps it quiet.")
	if len(wards) > 1 {
		r.AskGM("That was %s. If it was another, /undo it and name that with spell.", label(ward))
	}
	return nil
}

// meetCircle has a spirit, which a Warding does not wound, match its POW against twice the Protective Circle.
func meetCircle(r *sheet.Rite, spirit *table.Combatant, strength int) {
	const circlePerPoint = 2
	s := sheet.Of(spirit)
	roll := core.Overcome("Power", cmp.Or(s.Characteristic(table.Power), s.MagicPoints()), 2*circlePerPoint*strength, r.Source)
	r.Rolled(spirit, roll)
	if roll.Succeeded() {
		r.Conclude("%s is warned: %s has crossed the Warding.", r.Who.Name, spirit.Name)
	} else {
		r.Conclude("%s is warned: the Warding keeps %s out.", r.Who.Name, spirit.Name)
	}
}
