package casting

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// approaching ends the name of a spell that is still on its way to its bearer (pp. 90, 97).
const approaching = " (approaching)"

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
	w.bear(m, effect, w.Spell.Lasting)
	if at := slices.Index(m.Effects().Names(), effect.Name); at >= 0 {
		// It acts in the round after this one.
		(*m.Effects())[at].Magic.Round = w.fight.Round + rounds - 1
		w.Account.AskGM("It reaches %s in %s. End it if they get away.", m.Name, prose.Count(rounds, "round"))
	}
	return true
}

func (w *work) arrive(m *mark, coming table.Effect) {
	m.Effects().RemoveNamed(coming.Name)
	w.tell(m.Combatant, "is reached by %s.", w.Spell.Name)
	w.affect(m)
}
