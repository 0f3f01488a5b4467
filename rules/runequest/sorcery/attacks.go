package sorcery

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// offend makes an attack, which Castback can return, of a spell that is aimed only at enemies.
func offend(p *casting.Plan) {
	if len(p.At) > 0 && !slices.ContainsFunc(p.At, func(target *table.Combatant) bool { return target.Side == p.Caster.Side }) {
		p.Spell.Hostile = true
	}
}

// realizes is the trial of a spell that its victim cannot dispel unless they pass it.
const realizes = "realizes that this is a spell"

// planRealizing marks the spell on a victim whose trial, which is the last roll before the deed, has failed.
func planRealizing(p *casting.Plan) {
	deed := p.Deed
	p.Deed = func(a *casting.Act, victim *table.Combatant) {
		rolls := table.Filter(a.Account, func(step table.Step) bool { return step.Roll != nil })
		effect := table.First(*victim.Effects(), func(effect table.Effect) bool {
			return effect.Magic.Spell == a.Spell.Name && effect.Magic.Points == a.Intensity
		})
		if effect != nil && !a.Free && len(rolls) > 0 && !rolls[len(rolls)-1].Roll.Succeeded() {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: casting.Unnoticed})
		}
		if deed != nil {
			deed(a, victim)
		}
	}
}

func planPalsy(p *casting.Plan) error {
	var struck core.Location
	p.Holds = func(a *casting.Act, target *table.Combatant) bool {
		s := sheet.Of(target)
		struck = s.Anatomy().Draw(a.Source)
		least := core.RoundedUp(s.HitPointsIn(struck)-s.Wounds[struck.Name], 2)
		return suffices(a, target, least, "It is too weak for "+target.Name+"'s "+struck.Name+".")
	}
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Name, effect.Note = effect.Name+" ("+struck.Name+")", "as if it had no hit points"
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: core.Disable, On: []string{struck.Name}})
	}
	return nil
}

// planDesire matches the victim's Power against the APP that With gives, or that of whomever it names, with the spell's added.
func planDesire(p *casting.Plan) error {
	charm, given := p.TakeNumber("app")
	longing := " must have it"
	if len(p.Unread()) > 0 && !given {
		for _, desired := range p.Fight.Around() {
			if !p.Take(desired.Name) {
				continue
			}
			if gap := p.Caster.Gap(desired); !p.Free && p.Caster.InFight() && desired.InFight() && gap > p.Metres {
				return refusal.Newf("%s is %d m away, and %s reaches %d m.", desired.Name, gap, p.Spell.Name, p.Metres)
			}
			charm, given = sheet.Of(desired).Characteristic(table.Charm), true
			longing = " can be seduced by " + desired.Name
			break
		}
	}
	if !given {
		return nil
	}
	p.Deed = func(a *casting.Act, victim *table.Combatant) {
		roll := core.Overcome("Power", sheet.Of(victim).Characteristic(table.Power), charm+a.Intensity, a.Source)
		text := victim.Name + longing
		if roll.Succeeded() {
			text = victim.Name + " masters the desire"
		}
		a.Account = append(a.Account, table.Step{Who: a.Keeper(victim), Text: text, Roll: &roll})
	}
	return nil
}

func planWeary(p *casting.Plan) error {
	const freeSize, perSize = 20, 10
	p.Deed = func(a *casting.Act, target *table.Combatant) {
		bulk := core.RoundedUp(max(0, sheet.Of(target).Characteristic(table.Size)-freeSize), perSize)
		if levels := (a.Intensity - bulk) / 2; levels > 0 {
			a.Add(harm.Tire(target, levels))
		} else {
			a.Tell(target, "It is too weak to tire "+target.Name+".", "")
		}
	}
	return nil
}

// planTap leaves nothing on its victim but the loss.
func planTap(p *casting.Plan) error {
	key, _ := table.CharacteristicNamed(p.Spell.Subject)
	p.Spell.Timing = spells.Instant
	p.Deed = func(a *casting.Act, victim *table.Combatant) {
		s := sheet.Of(victim)
		drained := min(a.Intensity, s.Characteristics[key])
		if drained == 0 {
			return
		}
		a.Tell(victim, victim.Name+" loses "+key.Name()+" for good", fmt.Sprint(drained, " points"))
		loot := *a.Plan
		loot.Spell.Timing, loot.Spell.Group, loot.Intensity = spells.Passive, a.Spell.Name, drained
		// The gain is added by Shape, which spares it the limit of double the characteristic.
		gain := table.Modifier{Aspect: core.OnCharacteristic, Amount: drained, On: []string{string(key)}}
		note := "+{1} " + a.Spell.Subject
		s.Tap(key, drained)
		if s.Characteristics[key] == 0 && key != table.Charm && !s.Dead {
			s.Dead = true
			a.Tell(victim, victim.Name+" dies.", "no "+key.Name()+" is left")
		}
		if key == table.Power {
			s.Sacrifice(0)
		}
		if a.Free && victim == a.Caster {
			a.AskGM("With free:true nobody casts it, so nobody gains the points. Give a caster skill instead, as in skill:90")
			return
		}
		if key == table.Power {
			gain, note = table.Modifier{Aspect: casting.OwnPoints, Amount: a.Sheet.MagicPoints()}, "lends up to {1} magic points"
			// Only the greatest Tap counts.
			a.Sheet.SetMagicPoints(a.Sheet.MagicPoints() + max(0, drained-pointsBorne(a.Sheet, a.Spell.Name)))
			a.Figured(a.Caster, "", fmt.Sprintf("%s has %d magic points", a.Caster.Name, a.Sheet.MagicPoints()))
		}
		whole := a.Plan
		loot.Shape = func(caster *table.Combatant, effect *table.Effect) {
			effect.Modifiers = table.Modifiers{gain}
			sheet.FollowCharacteristic(caster, effect)
			if whole.Shape != nil {
				whole.Shape(caster, effect)
			}
		}
		a.Plan = &loot
		a.Bear(a.Caster, spells.Outcome{Note: note})
		a.Plan = whole
	}
	return nil
}

// pointsBorne is the size of the largest spell of a name that someone bears.
func pointsBorne(s *sheet.Sheet, spell string) (points int) {
	for _, effect := range s.Effects {
		if effect.Magic.Spell == spell {
			points = max(points, effect.Magic.Points)
		}
	}
	return points
}

// planOffset cancels the opposite spell point for point, and leaves what is over of either.
func planOffset(p *casting.Plan) error {
	opposites, whole := p.Spell.Cancels, 0
	p.Spell.Cancels = nil
	for _, effect := range p.Sheet.Effects {
		if p.IsOnCaster() && !p.Free && effect.Modifiers.Has(casting.Unnoticed) && slices.Contains(opposites, effect.Magic.Spell) {
			if err := p.Unmet("%s has not realized that there is a spell to counter.", p.Caster.Name); err != nil {
				return err
			}
		}
	}
	p.Holds = func(a *casting.Act, target *table.Combatant) bool {
		// Each target meets the whole spell.
		whole = max(whole, a.Intensity)
		a.Intensity = whole
		for _, effect := range slices.Clone(*target.Effects()) {
			if used := min(a.Intensity, effect.Magic.Points); used > 0 && slices.Contains(opposites, effect.Magic.Spell) {
				a.Intensity -= used
				a.Tell(target, a.Spell.Name+" meets "+target.Name+"'s "+effect.Magic.Spell,
					fmt.Sprint(used, " Intensity of each cancel out"))
				a.Add(weaken(target, effect.Name, used))
			}
		}
		left := a.Intensity
		if left == 0 {
			a.Intensity = whole
		}
		return left > 0
	}
	return nil
}

// weaken takes Intensity off a spell on someone, and ends it at none.
func weaken(who *table.Combatant, name string, points int) table.Account {
	effect := &(*who.Effects())[slices.Index(who.Effects().Names(), name)]
	if points >= effect.Magic.Points {
		return casting.End(who, *effect)
	}
	spell, _ := Book.Get(sheet.Of(who).Homebrew, effect.Magic.Spell)
	left := effect.Magic.Points - points
	renamed := strings.Replace(name, spell.Sized(effect.Magic.Points), spell.Sized(left), 1)
	if !sheet.Of(who).Bears(renamed) {
		effect.Name = renamed
	}
	for at, each := range spell.Each {
		at += len(spell.Modifiers)
		if at < len(effect.Modifiers) {
			effect.Modifiers[at].Amount = each.At(left).Amount
		}
	}
	effect.Note, effect.Magic.Points, effect.Magic.Effect = spell.NoteAt(left), left, left
	if effect.Modifiers.Has(core.Airless) && left < bulkOf(who) {
		effect.Modifiers, effect.Note = nil, "too weak now to give air"
	}
	return nil
}
