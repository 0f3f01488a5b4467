package casting

import (
	"slices"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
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

// stillWrapped is what a concealing cloak hides from a sight, unless the seer's skill with that rolls a special or better (p. 153).
func (w *work) stillWrapped(seer, target *table.Combatant, sight table.Effect) []string {
	wrapped, skill := sheet.Of(target).Wrapped(), sight.Magic.Spell
	if len(wrapped) == 0 || !tagged(seer, spells.MagicalSight)(sight) {
		return wrapped
	}
	if sight.Magic.Kind == string(spells.Divine) {
		skill = cults.LoreOf(sight.Magic.Source)
	}
	ability := sheet.Of(seer).Ability(skill)
	if ability.Unlearned {
		// A sight from an item counts as cast with its user's Power.
		ability = table.Ability{Name: sight.Magic.Spell, Level: sheet.Of(seer).Characteristics[table.Power]}
	}
	roll := w.attempt(ability, nil)
	// A check would tell that there was something to see.
	roll.EarnsCheck, roll.Ability.TakesChecks = false, false
	w.Account = append(w.Account, table.Step{Who: seer, Text: "Against a concealing cloak", Roll: &roll, Secret: true})
	if roll.Level >= table.Special {
		return nil
	}
	return wrapped
}
