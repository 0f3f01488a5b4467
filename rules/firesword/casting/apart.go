package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// isForAnotherThing is true of two castings that name different subjects, or of a rider's and their mount's.
func isForAnotherThing(a, b table.Effect) bool {
	return !names.Same(subjectOf(a), subjectOf(b)) || a.Modifiers.Has(aspects.OnMount) != b.Modifiers.Has(aspects.OnMount)
}

// subjectOf is the thing that a casting named, if any.
func subjectOf(effect table.Effect) string {
	about, _ := effect.Modifiers.Find(subject)
	return plainName(about.Name)
}

func plainName(thing string) string { return strings.TrimPrefix(strings.ToLower(thing), "the ") }

// unusedName numbers a name, before its suffix, if someone already bears an effect of that name.
func unusedName(who *table.Combatant, name, suffix string) string {
	unused := name + suffix
	for number := 2; slices.Contains(who.Effects().Names(), unused); number++ {
		unused = fmt.Sprint(name, numberMark, number, suffix)
	}
	return unused
}

// keepHold leaves an earlier rope on its victim, who must get out of each (p. 97). A fall on slippery ground is only one.
func (w *work) keepHold(victim *table.Combatant, rider spells.Rider) {
	at := slices.Index(victim.Effects().Names(), rider.Name)
	if at >= 0 && rider.Escape != nil && w.Spell.Kind == spells.Sorcery && !w.Spell.Anywhere {
		(*victim.Effects())[at].Name = unusedName(victim, rider.Name, "")
	}
}

// awaitsLatecomers is true of slippery ground that no target keeps track of, since all of them fell (p. 99).
func (w *work) awaitsLatecomers() bool {
	brings := func(contest spells.Contest) bool { return contest.Brings != "" }
	bears := func(who *table.Combatant) bool { return w.latestOn(who) != nil }
	return w.Spell.Anywhere && slices.ContainsFunc(w.Spell.Contests, brings) && !slices.ContainsFunc(w.Affected, bears)
}
