package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// makeWay ends what a new effect replaces. A spell that would outlast it is only held down, or kept beside it.
func (w *work) makeWay(who *table.Combatant, coming table.Effect) {
	for _, rival := range w.rivals(who) {
		if outlasts(rival.Until, coming.Until) {
			w.Account.Add(suppress(who, rival, coming.Until))
		} else {
			w.Account.Add(end(who, rival))
		}
	}
	w.ended(who, who.Effects().Remove(w.lifts))
	who.Effects().Remove(func(old table.Effect) bool { return old.Magic.Suppresses == coming.Name })
	at := slices.Index(who.Effects().Names(), coming.Name)
	if at < 0 || w.Spell.IsHostile() {
		return
	}
	old := (*who.Effects())[at]
	isAnothers := old.Modifiers.Has(table.BySource) && old.Magic.Source != coming.Magic.Source
	if isAnothers || old.Magic.Points > coming.Magic.Points || outlasts(old.Until, coming.Until) {
		old.Name = fmt.Sprintf("%s %d", old.Name, old.Magic.Effect)
		w.add(who, old)
	}
}

func (w *work) lifts(old table.Effect) bool {
	return w.Spell.Lifts != "" && (names.Same(old.Name, w.Spell.Lifts) || (old.Group == w.Spell.Lifts && old.Magic.Spell == ""))
}

// renewTries forgets who saw through an earlier casting, and who had their one try at it (p. 83).
func (w *work) renewTries(bearer *table.Combatant) {
	if !slices.ContainsFunc(w.Spell.Contests, func(contest spells.Contest) bool { return contest.Once }) {
		return
	}
	marks := []string{fooled(bearer), undeceived(bearer)}
	for _, viewer := range everyone(w.fight) {
		viewer.Effects().Remove(func(effect table.Effect) bool { return slices.Contains(marks, effect.Name) })
	}
}

// countDeeds has an effect lose a round with each /roll of a skill, and with each of these deeds.
func countDeeds(effect *table.Effect, deeds ...string) {
	effect.EndsOn, effect.Uses = append([]string{skills.Rolls}, deeds...), effect.Until.Round
	effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: skills.Brief, On: []string{"skill"}})
}
