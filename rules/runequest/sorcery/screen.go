package sorcery

import (
	"fmt"
	"slices"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/table"
)

// screening marks the caster's share of a Conceal Object. It names the effect, and is on the name of its bearer.
const screening table.Aspect = "screening"

// planScreen gives the help of a Conceal Object on someone else to its caster too, who may be the one to hide them.
// With can name the thing to be hidden.
func planScreen(p *casting.Plan) error {
	nameObject(p)
	p.Deed = func(a *casting.Act, bearer *table.Combatant) {
		borne := table.Filter(*bearer.Effects(), func(effect table.Effect) bool {
			return effect.Magic.Spell == a.Spell.Name && effect.Magic.Caster == a.Caster.Name && effect.Magic.Points == a.Intensity
		})
		if bearer == a.Caster || a.Free || len(borne) == 0 {
			return
		}
		share := borne[len(borne)-1]
		share.Modifiers = append(table.Filter(share.Modifiers, func(m table.Modifier) bool { return m.Aspect == table.OnSkill }),
			table.Modifier{Aspect: screening, Name: share.Name, On: []string{bearer.Name}})
		// Without the mark of a maintained spell, it is not taken for the spell itself.
		share.Name, share.Magic.Value = fmt.Sprintf("%.60s", a.Spell.Sized(a.Intensity)+" on "+bearer.Name), 0
		if err := a.Caster.Effects().Add(share); err != nil {
			a.Tell(a.Caster, err.Error(), "")
			return
		}
		a.Tell(a.Caster, a.Caster.Name+": "+share.Name, share.Note)
	}
	return nil
}

// unscreen takes away a caster's share of each Conceal Object that has ended.
func unscreen(fight *table.Fight, caster *table.Combatant) {
	if effectWith(caster, screening) == nil {
		return
	}
	around := fight.Around()
	caster.Effects().Remove(func(share table.Effect) bool {
		mark, isShare := share.Modifiers.Find(screening)
		return isShare && !slices.ContainsFunc(around, func(who *table.Combatant) bool {
			return who != caster && slices.Contains(mark.On, who.Name) && slices.Contains(who.Effects().Names(), mark.Name)
		})
	})
}
