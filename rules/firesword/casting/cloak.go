package casting

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// detections are the spells that ask after a thing, and whose answer the GM gives.
var detections = []string{"Analyze Item", "Object Reading", "Object Tracing", "Reveal"}

// meetCloak tells the GM whether a detection gets through to what its target keeps in a concealing cloak (p. 153).
// They always have something to open, so that the button gives nothing away.
func (w *work) meetCloak(m *mark) {
	if !slices.Contains(detections, w.Spell.Name) {
		return
	}
	cloaks := slices.DeleteFunc(slices.Clone(sheet.Of(m.Combatant).Items), func(item sheet.Item) bool { return item.Wraps == "" })
	if len(cloaks) == 0 {
		w.Account.Confide("%s keeps nothing in a concealing cloak", m.Name)
	}
	for _, cloak := range cloaks {
		if m.attack.Level >= table.Special {
			w.Account.Confide("%s gets through %s to %s", w.Spell.Name, cloak.Name, cloak.Wraps)
		} else {
			w.Account.Confide("%s finds nothing of %s, in %s", w.Spell.Name, cloak.Wraps, cloak.Name)
		}
	}
}
