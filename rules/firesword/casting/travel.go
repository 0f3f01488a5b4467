package casting

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// approaching ends the name of a spell that is still on its way to its bearer (pp. 90, 97).
const approaching = " (approaching)"

// Such a spell keeps where it has got to as its first modifier, and how much of its range is left as its second.
const (
	position  table.Aspect = "position"
	rangeLeft table.Aspect = "range left"
)

// setsOut reports whether a spell needs further rounds to reach a target, and if so leaves it on its way.
func (w *work) setsOut(m *mark) bool {
	if w.Spell.Travels == 0 || w.given || !m.InFight() || !w.Caster.InFight() {
		return false
	}
	rounds := (w.Caster.Gap(m.Combatant) - 1) / w.Spell.Travels
	if rounds < 1 {
		return false
	}
	effect := w.Spell.Effect(w.working(m.Combatant))
	effect.Name += approaching
	effect.Modifiers = table.Modifiers{{Aspect: position, Amount: w.Caster.Position}, {Aspect: rangeLeft, Amount: table.MaxLevel}}
	if w.reach > 0 {
		effect.Modifiers[1].Amount = w.reach
	}
	w.advance(effect.Modifiers, m.Position)
	w.bear(m, effect, w.Spell.Lasting)
	w.Account.Say("It reaches %s in %s, if they stay where they are.", m.Name, prose.Count(rounds, "round"))
	return true
}

// advance moves a spell one round's way toward a place, and reports whether it is there.
func (w *work) advance(way table.Modifiers, goal int) bool {
	at, left := &way[0].Amount, &way[1].Amount
	most := min(w.Spell.Travels, *left)
	step := min(max(goal-*at, -most), most)
	*at = min(max(*at+step, -table.MaxLevel), table.MaxLevel)
	*left -= max(step, -step)
	return *at == goal
}

// pursue is a further round of a spell's way to its bearer, wherever they now are.
func (w *work) pursue(m *mark, coming table.Effect) {
	way := slices.Clone(coming.Modifiers)
	switch {
	case len(way) < 2 || w.advance(way, m.Position):
		m.Effects().RemoveNamed(coming.Name)
		w.tell(m.Combatant, "is reached by %s.", w.Spell.Name)
		w.affect(m)
	case way[1].Amount <= 0:
		m.Effects().RemoveNamed(coming.Name)
		w.tell(m.Combatant, "is beyond the range of %s.", w.Spell.Name)
	default:
		(*m.Effects())[slices.Index(m.Effects().Names(), coming.Name)].Modifiers = way
	}
}
