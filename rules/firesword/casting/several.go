package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

const numberMark = spells.NumberMark

func isSameCasting(a, b table.Effect) bool {
	return a.Magic.Spell == b.Magic.Spell && spells.NumberOf(a) == spells.NumberOf(b)
}

// keepEarlier lets a casting on another thing, or another weapon, stand beside those that are up.
// Castings that are each for a missile or a few add up. Hostile ones each run their course, but their penalties do not add up.
func (w *work) keepEarlier(bearer *table.Combatant, coming *table.Effect) {
	up := *bearer.Effects()
	for number := 2; ; number++ {
		at := slices.Index(up.Names(), coming.Name)
		if at < 0 {
			return
		}
		apart := w.isOnAnotherWeapon(bearer, up[at]) || isForAnotherThing(up[at], *coming)
		switch {
		case !apart && !w.Spell.Several:
			return
		case !apart && len(coming.EndsOn) > 0:
			coming.Uses = max(1, coming.Uses) + max(1, up[at].Uses)
			return
		case !apart && !w.Spell.IsHostile():
			coming.Group = ""
		}
		coming.Name = fmt.Sprintf("%s%s%d", w.Spell.Name, numberMark, number)
	}
}

func (w *work) isSphere() bool { return isSphere(w.Spell) }

func isSphere(spell spells.Spell) bool { return spell.Anywhere && spell.Opposes != "" }

func (w *work) marksSphere(effect table.Effect) bool {
	return effect.Magic.Spell == w.Spell.Name && strings.HasSuffix(effect.Name, nearby)
}

// joinSphere puts those on whom the GM bestows a Darkness into one that stands: its caster's, or with none named anyone's.
func (w *work) joinSphere() {
	if !w.given || !w.isSphere() || len(w.Targets) == 0 {
		return
	}
	owners := []*table.Combatant{w.Caster}
	if w.Caster == w.Targets[0] {
		owners = append(owners, everyone(w.fight)...)
	}
	hasSphere := func(who *table.Combatant) bool { return slices.ContainsFunc(*who.Effects(), w.marksSphere) }
	if owner := table.FirstAmong(owners, hasSphere); owner != nil {
		w.Caster, w.joins = owner, true
	}
}

// numberSphere lets a new Darkness stand beside the caster's others (p. 60). What the GM bestows is a part of their latest.
func (w *work) numberSphere() {
	if !w.isSphere() {
		return
	}
	for _, effect := range *w.Caster.Effects() {
		if !w.marksSphere(effect) {
			continue
		}
		number := spells.NumberOf(effect)
		if !w.given {
			number++
		}
		if number > 1 {
			w.sphere = fmt.Sprint(numberMark, number)
		}
	}
}

// enterSphere takes someone out of any other, so that two never add up, and names their effect for this one.
func (w *work) enterSphere(who *table.Combatant, name string) string {
	if w.isSphere() {
		who.Effects().Remove(func(effect table.Effect) bool {
			return effect.Magic.Spell != "" && strings.HasPrefix(effect.Name, name)
		})
	}
	return name + w.sphere
}

// unlit is borne in a Darkness by one whom it spares.
const unlit table.Aspect = "unlit"

// standUnharmed remembers that such a one is in the sphere, since their way of seeing may be no help to a Soul Sight (p. 80).
func (w *work) standUnharmed(m *mark, reason string) {
	at := slices.IndexFunc(w.Spell.Riders, func(rider spells.Rider) bool { return rider.Replaces })
	if !w.isSphere() || at < 0 || !slices.Contains(w.Spell.Spares, reason) {
		return
	}
	effect := w.Spell.RiderEffect(w.Spell.Riders[at], w.working(m.Combatant))
	effect.Name, effect.Modifiers = w.enterSphere(m.Combatant, effect.Name), table.Modifiers{{Aspect: unlit}}
	effect.Group = ""
	effect.Until, effect.Magic.Caster = table.Expiry{Episode: true}, w.Caster.Name
	w.add(m.Combatant, effect)
}
