package casting

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// isArea is true of a ward around a place, which all who are inside it bear.
func (r Rules) isArea(effect table.Effect) bool {
	if effect.Magic.Spell == "" {
		return false
	}
	spell := r.spellOf(effect)
	return spell.Spread == spells.ByArea && spell.Is(spells.Defensive)
}

// IsInside reports whether someone is within the same casting of an area as gave this effect to another.
func IsInside(who *table.Combatant, area table.Effect) bool {
	return slices.ContainsFunc(*who.Effects(), func(own table.Effect) bool {
		return own.Name == area.Name && own.Magic.Caster == area.Magic.Caster
	})
}

// bearersOf lists all on whom a dispelling tells: one ward or one illusion is a single spell, however many have met it.
func (a *Act) bearersOf(target *table.Combatant, effect table.Effect) []*table.Combatant {
	bearers, spell := []*table.Combatant{target}, a.rules.spellOf(effect)
	isWard := effect.Modifiers.Has(spells.Barrier) || effect.Modifiers.Has(core.Circle)
	if !isWard && (spell.Spread != spells.ByArea || !spell.Is("illusion")) {
		return bearers
	}
	isSame := func(own table.Effect) bool {
		return own.Name == effect.Name && own.Magic.Caster == effect.Magic.Caster && own.Until.Time == effect.Until.Time
	}
	return append(bearers, table.Filter(a.Fight.Around(), func(other *table.Combatant) bool {
		return other != target && slices.ContainsFunc(*other.Effects(), isSame)
	})...)
}

// wardsAgainst lists a target's modifiers, less those of the areas that the caster is inside too.
func (a *Act) wardsAgainst(target *table.Combatant) table.Modifiers {
	wards := sheet.Of(target).Modifiers()
	for _, effect := range *target.Effects() {
		if IsInside(a.Caster, effect) && a.rules.isArea(effect) {
			wards = slices.DeleteFunc(wards, func(ward table.Modifier) bool { return ward.Name == effect.Name })
		}
	}
	return wards
}

// sameSide is the word for a spell that crosses no Warding, because its caster has come inside or its target has gone out.
const sameSide = "same side"

// crosses takes the spell over the barrier of a Warding, which sounds. It stops what a Countermagic would, and never falls.
func (a *Act) crosses(target *table.Combatant, wards table.Modifiers) bool {
	barrier, has := wards.Find(spells.Barrier)
	if _, beside := names.Exact(sameSide, names.Split(a.With)); !has || beside {
		return true
	}
	a.Tell(target, "The Warding around "+target.Name+" sounds, unless its caster keeps it quiet.", "")
	a.AskGM("If %s is inside the wands too, or %s has left them, /undo and add with:%s.", a.Caster.Name, target.Name, sameSide)
	return a.strength > barrier.Amount+1 || a.stopped(target, barrier.Amount)
}

// Met marks the effect on someone who has only come upon an illusion that stands elsewhere.
const Met table.Aspect = "met"

// Paired marks half of one spell that two bear. Its name is that of whoever bears the other half.
const Paired table.Aspect = "paired"

// LiftOrphans ends what hangs on a spell that is gone: a Warding on those inside it, an illusion on its victims, half a Mindlink.
func LiftOrphans(everyone []*table.Combatant) (account table.Account) {
	for _, who := range everyone {
		for _, effect := range slices.Clone(*who.Effects()) {
			if isOrphan(who, effect, everyone) {
				account.Add(End(who, effect))
			}
		}
	}
	return account
}

func isOrphan(bearer *table.Combatant, effect table.Effect, everyone []*table.Combatant) bool {
	switch {
	case effect.Modifiers.Has(spells.Barrier):
		return slices.ContainsFunc(everyone, func(caster *table.Combatant) bool {
			return caster.Name == effect.Magic.Caster && !IsInside(caster, effect)
		})
	case effect.Modifiers.Has(spells.Linked):
		return slices.ContainsFunc(everyone, func(partner *table.Combatant) bool {
			return partner.Name == effect.Magic.Source && !links(partner, bearer)
		})
	case effect.Modifiers.Has(Paired):
		pair, _ := effect.Modifiers.Find(Paired)
		return slices.ContainsFunc(everyone, func(other *table.Combatant) bool {
			return other.Name == pair.Name && !IsInside(other, effect)
		})
	case effect.Modifiers.Has(Met):
		isOrigin := func(other table.Effect) bool {
			return other.Magic.Spell == effect.Magic.Spell && other.Magic.Caster == effect.Magic.Caster &&
				other.Magic.Points >= effect.Magic.Points && !other.Modifiers.Has(Met)
		}
		return !slices.ContainsFunc(everyone, func(who *table.Combatant) bool { return slices.ContainsFunc(*who.Effects(), isOrigin) })
	default:
		return false
	}
}
