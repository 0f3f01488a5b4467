package sorcery

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Each Intensity of Telekinesis lifts sizLifted, of which each is encInSize. One to spare has gripPerPoint of STR.
const sizLifted, encInSize, gripPerPoint = 2, 6, 3

func planLift(p *casting.Plan) error {
	if err := addMovement(p, "moves {2} SIZ", 1, 1); err != nil {
		return err
	}
	enc, _ := p.TakeNumber("enc")
	thing, _ := p.TakeNumber("siz")
	enc += thing * encInSize
	if p.Take("grab") {
		weapon := takeWeapon(p)
		return planGrab(p, weapon.Name, core.RoundedUp(cmp.Or(enc, weapon.ENC, 1), sizLifted*encInSize))
	}
	if least := core.RoundedUp(enc, sizLifted*encInSize); least > p.Intensity {
		return refusal.Newf("That weight takes Intensity %d, besides any for speed.", least)
	}
	offend(p)
	if len(p.At) > 0 {
		p.Holds = func(a *casting.Act, target *table.Combatant) bool {
			size := sheet.Of(target).Characteristic(table.Size) + enc/encInSize
			return suffices(a, target, core.RoundedUp(size, sizLifted), target.Name+" is too heavy for it.")
		}
	}
	return nil
}

// planGrab pulls at something in the target's grasp, with the Intensity that is not needed to lift it.
func planGrab(p *casting.Plan, weapon string, lifting int) error {
	if len(p.At) == 0 || p.Intensity <= lifting {
		return refusal.Newf("Grabbing takes a target who holds the thing, and more Intensity than the %d that lifts it.", lifting)
	}
	p.Spell.Contest, p.Spell.Timing, p.Spell.Note = spells.Unresisted, spells.Instant, ""
	p.Spell.Tags = append(slices.Clip(p.Spell.Tags), casting.OnThing)
	p.Deed = func(a *casting.Act, holder *table.Combatant) {
		roll := core.Overcome("Strength", gripPerPoint*(a.Intensity-lifting), sheet.Of(holder).Characteristic(table.Strength), a.Source)
		text := holder.Name + " keeps hold of it"
		if roll.Succeeded() {
			text = "It is torn from " + holder.Name + "'s grasp"
		}
		a.Account = append(a.Account, table.Step{Who: a.Keeper(holder), Text: text, Roll: &roll})
		if roll.Succeeded() {
			tearAway(a, holder, weapon)
		}
	}
	return nil
}

// tearAway keeps a weapon from its owner for as long as the spell could hold it.
func tearAway(a *casting.Act, holder *table.Combatant, weapon string) {
	gone := table.Effect{
		Name: fmt.Sprintf("%.50s torn away", weapon), Until: table.Expiry{Time: a.Fight.Now + a.Lasts},
		Modifiers: table.Modifiers{{Aspect: core.OutOfHand, On: []string{weapon}}},
	}
	if weapon == "" || holder.Effects().Add(gone) != nil {
		a.AskGM("Take the thing off %s's sheet, if it is there. A weapon that with names is put out of use by itself.", holder.Name)
		return
	}
	a.AskGM("%s is without the %s. If they get it back, end that with /combat effect.", holder.Name, weapon)
}

func planFly(p *casting.Plan) error {
	const pace = 2
	whole := p.Intensity
	if err := addMovement(p, "flies", pace, pace); err != nil {
		return err
	}
	move := pace * (1 + whole - p.Intensity)
	p.Shape = func(flier *table.Combatant, effect *table.Effect) {
		effect.Modifiers = effect.Modifiers.With(core.OnMove, "", move-plainMove(sheet.Of(flier)))
	}
	leaveToTarget(p)
	return planCarrying(p)
}

// concentrating names the action that such a target gives up.
const concentrating = "concentrating"

// leaveToTarget has an active spell take the concentration of its target, and none of its caster's.
func leaveToTarget(p *casting.Plan) {
	if p.Spell.Timing == spells.Active && (!p.IsOnCaster() || p.Free) {
		p.Spell.Timing, p.Spell.EndsOn = spells.Passive, []string{core.Distracted}
		p.Spell.Modifiers = p.Spell.Modifiers.With(table.OnActions, concentrating, -1)
	}
}

// planShapechange attacks with its Intensity, and works only on the first species in its name.
func planShapechange(p *casting.Plan) error {
	p.Force, p.ByIntensity = p.Intensity, true
	offend(p)
	from, into, named := strings.Cut(p.Spell.Subject, " To ")
	if !named {
		return refusal.Newf("Name both species, as in Shapechange Human to Wolf.")
	}
	p.Spell.Only.Target, p.Spell.Note = []string{from}, "has the form of: "+into
	if len(p.At) <= 1 && hasForm(sheet.Of(ownerOfWork(p)), from) {
		p.Spell.Only.Target = nil
	}
	if form, listed := creatures.Shelf.Named(p.Sheet.Homebrew, into); listed && !form.IsSecret() && from != into {
		var unshaped bool
		p.Shape = func(target *table.Combatant, effect *table.Effect) {
			takeForm(sheet.Of(target), form, effect)
			unshaped = !takeShape(sheet.Of(target), form, effect)
			dropOtherForms(sheet.Of(target), form)
		}
		p.Deed = func(a *casting.Act, target *table.Combatant) {
			if unshaped {
				a.AskGM("%s keeps the old hit locations, which their armor is written for.", target.Name)
			}
		}
	}
	return planCarrying(p)
}

func hasForm(s *sheet.Sheet, species string) bool {
	form, changed := s.Modifiers().Find(sheet.Form)
	return changed && names.Same(form.Name, species)
}

// dropOtherForms ends the earlier changes into something else, but for one that still records the bearer's own shape.
func dropOtherForms(s *sheet.Sheet, form creatures.Creature) {
	s.Effects.Remove(func(earlier table.Effect) bool {
		old, changed := earlier.Modifiers.Find(sheet.Form)
		return changed && old.Name != form.Name && !earlier.Modifiers.Has(casting.OwnShape)
	})
}

// takeForm gives another species' MV and skin in the place of one's own, and its natural weapons.
func takeForm(s *sheet.Sheet, form creatures.Creature, effect *table.Effect) {
	form = form.Whole(s.Homebrew)
	body := sheet.New(s.Homebrew)
	body.Species, body.Characteristics = form.Name, s.Characteristics
	move, _ := body.Move()
	effect.Modifiers = effect.Modifiers.With(core.OnMove, "", move-plainMove(s)).With(table.OnArmor, "", form.Skin-s.Kind().Skin)
	effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: sheet.Form, Name: form.Name})
	effect.Note = prose.Dotted(effect.Note, fmt.Sprint("MV ", move), prose.Optional("skin %d", form.Skin), strings.Join(form.Weapons, ", "))
}

// takeShape gives its hit locations, and records the bearer's own. Of several changes, the last one holds.
func takeShape(s *sheet.Sheet, form creatures.Creature, effect *table.Effect) bool {
	own := table.Modifier{Aspect: casting.OwnShape, Name: s.Shape}
	if !s.Reshape(cmp.Or(form.Whole(s.Homebrew).Anatomy, core.Humanoid)) {
		return false
	}
	for at, earlier := range s.Effects {
		if first, changed := earlier.Modifiers.Find(casting.OwnShape); changed {
			own = first
			s.Effects[at].Modifiers = table.Filter(earlier.Modifiers, func(m table.Modifier) bool { return m.Aspect != own.Aspect })
		}
	}
	effect.Modifiers = append(effect.Modifiers, own)
	return true
}

// plainMove is someone's MV without any spell.
func plainMove(s *sheet.Sheet) int {
	move, _ := s.Move()
	return move - s.Modifiers(core.Moving).Sum(core.OnMove)
}

// planCarrying warns in the price of a friend who is too large. A foe's Size is for the casting to find out.
func planCarrying(p *casting.Plan) error {
	p.Holds = fits
	for _, target := range p.Targets() {
		if least := bulkOf(target); !target.ActsInSecret() && least > p.Intensity {
			p.Lines = append(p.Lines, fmt.Sprintf("Too weak for %s, who takes Intensity %d", target.Name, least))
		}
	}
	return nil
}

func bulkOf(target *table.Combatant) int {
	return core.RoundedUp(sheet.Of(target).Characteristic(table.Size), sizPerPoint)
}

func fits(a *casting.Act, target *table.Combatant) bool {
	return suffices(a, target, bulkOf(target), target.Name+" is too large for it.")
}
