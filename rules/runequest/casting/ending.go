package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

func End(who *table.Combatant, effect table.Effect) (account table.Account) {
	account.Figured(who, who.Name+"'s "+effect.Magic.Spell+" ends.", "")
	return append(account, remove(who, effect)...)
}

func remove(who *table.Combatant, effect table.Effect) table.Account {
	sheet.Of(who).Shed(effect.Name)
	if effect.Modifiers.Has(Dormant) {
		who.Effects().Remove(func(other table.Effect) bool { return wakes(other.Modifiers, effect) })
	}
	return lapse(who, effect)
}

const (
	// OwnPoints are the magic points that the bearer had before the spell lent them more. Those lent are spent first.
	OwnPoints table.Aspect = "own magic points"
	// OwnShape names the Body Shape that the bearer had before the spell.
	OwnShape table.Aspect = "own shape"
)

// lapse is what follows from the end of an effect: lent magic points fade, a body is as it was, and wounds outlast a Vigor.
func lapse(who *table.Combatant, effect table.Effect) table.Account {
	s := sheet.Of(who)
	if own, lent := effect.Modifiers.Find(OwnPoints); lent {
		return Drain(who, min(effect.Magic.Points, max(0, s.MagicPoints()-own.Amount)))
	}
	if own, changed := effect.Modifiers.Find(OwnShape); changed {
		s.Reshape(own.Name)
	}
	if effect.Modifiers.Has(spells.Absorption) && s.MagicPoints() > s.RestedPoints() && !absorbsAfter(s, effect) {
		return Drain(who, s.MagicPoints()-s.RestedPoints())
	}
	return harm.Outlast(who, effect)
}

// absorbsAfter reports another Absorption, which goes on holding the magic points when this one has ended.
func absorbsAfter(s *sheet.Sheet, ended table.Effect) bool {
	return slices.ContainsFunc(s.Effects, func(other table.Effect) bool {
		return other.Modifiers.Has(spells.Absorption) && (!s.Bears(ended.Name) || other.Until.Time > ended.Until.Time)
	})
}

// sustain makes an active spell take one of its caster's actions, and end if they are distracted.
func (a *Act) sustain(target *table.Combatant, effect *table.Effect) {
	effort := table.Modifier{Aspect: table.OnActions, Amount: -1}
	if target == a.Caster {
		// Each active spell takes its own action.
		effect.Group = effect.Name
		effect.Modifiers, effect.EndsOn = append(effect.Modifiers, effort), append(effect.EndsOn, core.Distracted)
		return
	}
	effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: spells.Sustained})
	a.put(a.Caster, table.Effect{
		Name: "Keeping up " + a.Spell.Name, Modifiers: table.Modifiers{effort}, Until: effect.Until, EndsOn: []string{core.Distracted},
		Magic: table.Magic{Spell: a.Spell.Name, Kind: effect.Magic.Kind, Caster: a.Caster.Name},
	})
}

// activeSpells are those that someone concentrates on.
func activeSpells(s *sheet.Sheet) table.Effects {
	return slices.DeleteFunc(slices.Clone(s.Effects), func(effect table.Effect) bool {
		return !harm.NeedsConcentration(effect) || effect.Magic.Spell == ""
	})
}

// CheckActive refuses one more spell to someone whose actions all go into concentration. A held or a woken spell counts too.
func CheckActive(who *table.Combatant) error {
	attended := table.Filter(*who.Effects(), func(effect table.Effect) bool {
		return harm.NeedsConcentration(effect) && (effect.Magic.Spell != "" || effect.Modifiers.Sum(table.OnActions) < 0)
	})
	if len(attended) < maxActive {
		return nil
	}
	return refusal.Newf("%s can keep up only %d active spells. Drop one with /magic end, a held one with /sorcery drop, "+
		"or let a maintained one lie dormant.", who.Name, maxActive)
}

// isHeld reports a spell that has its caster's concentration already.
func (p *Plan) isHeld() bool {
	return slices.ContainsFunc(p.Sheet.Ready(), func(held sheet.Held) bool {
		return held.Bond == sheet.Concentrated && held.Spells[0].Spell == p.Spell.Name
	})
}

// renews reports whether the casting only keeps an active spell going as it is, which takes no roll.
func (p *Plan) renews() bool {
	return p.Spell.Timing == spells.Active && slices.ContainsFunc(activeSpells(p.Sheet), func(up table.Effect) bool {
		return up.Magic.Spell == p.Spell.Name && up.Magic.Points == p.Intensity && p.IsOnCaster()
	})
}

// dropped lists the active spells on someone that their caster in the fight no longer keeps up.
func dropped(fight *table.Fight, who *table.Combatant) (lapsed table.Effects) {
	for _, effect := range *who.Effects() {
		if !effect.Modifiers.Has(spells.Sustained) {
			continue
		}
		caster := table.FirstAmong(fight.Combatants, func(other *table.Combatant) bool { return other.Name == effect.Magic.Caster })
		if caster != nil && (caster.Down() || !slices.Contains(activeSpells(sheet.Of(caster)).Spells(), effect.Magic.Spell)) {
			lapsed = append(lapsed, effect)
		}
	}
	return lapsed
}

// regrow gives back the limbs that an effect has been growing.
func regrow(who *table.Combatant, effect table.Effect) (account table.Account) {
	s := sheet.Of(who)
	for _, growth := range effect.Modifiers.Of(spells.Regrows) {
		s.Maimed = slices.DeleteFunc(s.Maimed, func(limb string) bool { return slices.Contains(growth.On, limb) })
		for _, limb := range growth.On {
			account.Figured(who, fmt.Sprintf("%s's %s has grown back.", who.Name, limb), "")
		}
	}
	return account
}
