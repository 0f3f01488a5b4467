package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// homing is the POW in a homing circle.
const homing table.Aspect = "homing circle"

// sizInCircle is what each point of that has room for.
const sizInCircle = 21

// planTeleport sends what its caster touches, or a thing of the SIZ that With gives. Its range is how far that goes.
func planTeleport(p *casting.Plan) error {
	p.Spell.Reach = spells.Touch
	p.Spell.Note += " up to " + manipulation.Distance(max(p.Metres, manipulation.BaseMetres))
	size, isThing := p.TakeNumber("siz")
	if p.Take("circle") {
		if err := checkCircle(p, size); err != nil {
			return err
		}
	}
	if !isThing {
		offend(p)
		return cmp.Or(planLanding(p), planCarrying(p))
	}
	if least := core.RoundedUp(size, sizPerPoint); least > p.Intensity {
		return refusal.Newf("SIZ %d takes Intensity %d.", size, least)
	}
	p.Spell.Tags = append([]string{casting.OnThing}, p.Spell.Tags...)
	p.Spell.Note = fmt.Sprintf("a thing of SIZ %d %s", size, p.Spell.Note)
	return nil
}

// planLanding moves those in a fight by the metres that With gives: ahead, towards the caster's foes, or back.
func planLanding(p *casting.Plan) error {
	ahead, _ := p.TakeNumber("ahead")
	back, _ := p.TakeNumber("back")
	if reach := max(p.Metres, manipulation.BaseMetres); max(ahead, back) > reach {
		return refusal.Newf("It reaches %s. Add Range, as in range:%d m", manipulation.Distance(reach), max(ahead, back))
	}
	if ahead == back {
		return nil
	}
	p.Deed = func(a *casting.Act, traveller *table.Combatant) {
		if traveller.InFight() {
			traveller.Position += (ahead - back) * a.Caster.Side.Ahead()
		}
	}
	return nil
}

// checkCircle holds a Teleport to the room in the largest circle that its caster or a friend has made.
func checkCircle(p *casting.Plan, thing int) error {
	room, size := 0, 0
	for _, maker := range append(slices.Clip(p.Fight.Around()), p.Caster) {
		if maker != p.Caster && maker.Side != p.Caster.Side {
			continue
		}
		for _, effect := range *maker.Effects() {
			room = max(room, sizInCircle*effect.Modifiers.Sum(homing))
		}
	}
	for _, traveller := range p.Targets() {
		if !traveller.ActsInSecret() {
			size += sheet.Of(traveller).Characteristic(table.Size)
		}
	}
	if size = cmp.Or(thing, size); size > room {
		return p.Unmet("%s knows no homing circle with room for SIZ %d.", p.Caster.Name, size)
	}
	return nil
}

// planHoming records the circle on its maker's sheet.
func planHoming(p *casting.Plan) error {
	p.Deed = func(a *casting.Act, maker *table.Combatant) {
		made := table.Filter(a.Sheet.Effects, func(effect table.Effect) bool { return effect.Modifiers.Has(homing) })
		circle := table.Effect{
			Name: fmt.Sprint("Homing circle ", len(made)+1), Note: a.Spell.NoteAt(a.Intensity),
			Modifiers: table.Modifiers{{Aspect: homing, Amount: a.Intensity}},
		}
		if err := maker.Effects().Add(circle); err != nil {
			a.Tell(maker, err.Error(), "")
		}
	}
	return planOffering(p)
}
