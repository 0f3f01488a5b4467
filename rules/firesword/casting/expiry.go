package casting

import (
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// expiry is when something that lasts so long ends on a target. What the caster paid for counts only for the spell's own effect.
func (w *work) expiry(m *mark, lasts string, own bool) table.Expiry {
	switch {
	case own && w.Until != nil:
		return *w.Until
	case lasts != spells.DarkMoon:
	case m.attack.Level >= table.Critical || (m.attack.Level == table.Special && !m.defence.Succeeded()):
		return table.Expiry{}
	default:
		return table.Expiry{Time: w.fight.Now.NextMonth()}
	}
	clock := *w.fight
	lingers := own && w.Spell.Damage != nil && w.Spell.Damage.Lingers
	if m.ID == 0 {
		// Outside a fight, the rounds are the first of any that begins in this episode.
		clock.Round = 1
	}
	if m.ID == 0 || w.Spell.Swift || lingers {
		clock.Phase = table.DeclarePhase
	}
	// Spell.Check has made sure that it can be read.
	until, _ := clock.ParseDuration(lasts)
	if own && w.Spell.RoundCost > 0 {
		until = clock.AfterRounds(max(1, w.Rounds))
	} else if until.Round > 0 && w.Spell.Stackable {
		until.Round += w.Effect - 1
	}
	return until
}

// outlasts reports whether a ends after b. It compares only game time, and the zero Expiry never ends.
func outlasts(a, b table.Expiry) bool {
	return b != table.Expiry{} && (a == table.Expiry{} || a.Time > b.Time)
}
