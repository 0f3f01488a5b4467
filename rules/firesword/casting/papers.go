package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// loresOf lists someone's specialities of a skill, or only those that are wanted.
func loresOf(who *table.Combatant, skill, wanted string) []table.Ability {
	return slices.DeleteFunc(abilitiesFor(sheet.Of(who), spells.Contest{With: []string{skill}}), func(lore table.Ability) bool {
		return wanted != "" && len(names.Suggest(wanted, []string{lore.Name}, 1)) == 0
	})
}

// read rolls the target's best speciality of each skill, or of the first the one that is named (p. 78).
func (w *work) read(m *mark) {
	verdict, wanted := "cannot read the text.", w.With
	for _, skill := range w.Spell.Reads {
		if lores := loresOf(m.Combatant, skill, wanted); len(lores) > 0 {
			roll := w.attempt(slices.MaxFunc(lores, func(a, b table.Ability) int { return effective(a) - effective(b) }), nil)
			w.Account.Rolled(m.Combatant, roll)
			if roll.Succeeded() {
				verdict = "reads the text."
			}
		}
		wanted = ""
	}
	w.tell(m.Combatant, "%s", verdict)
}

// forges adds the caster's own roll to the papers' quality, and spoils them if it fails (p. 94).
func (w *work) forges(m *mark) bool {
	roll := w.attempt(sheet.Of(w.Caster).Ability(w.Spell.Adds), nil)
	w.Account.Rolled(w.Caster, roll)
	if roll.Succeeded() {
		w.Account.Figured(w.Caster, "", fmt.Sprintf("The papers are as good as a roll of %d.", m.attack.Value+roll.Value))
	}
	return roll.Succeeded()
}

// lacksLore reports whether the target has no speciality of the name that the caster gave.
func (w *work) lacksLore(target *table.Combatant) bool {
	return len(w.Spell.Reads) > 0 && w.With != "" && len(loresOf(target, w.Spell.Reads[0], w.With)) == 0
}
