package casting

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// dispels reports whether the casting is aimed at a spell of the target's, where it could also harm or heal them.
func (w *work) dispels(target *table.Combatant) bool {
	switch {
	case w.Spell.Dispel == nil:
		return false
	case w.Spell.Damage != nil:
		return w.Against != ""
	case w.Spell.Cure != nil:
		return w.quarry != nil || len(w.quarries(target)) > 0
	default:
		return true
	}
}

// quarries are the target's spells that this one could end. For Neutralize Magic, one that they are casting comes first.
func (w *work) quarries(target *table.Combatant) table.Effects {
	all := append(borne(target), w.scattered(target)...)
	if w.Spell.Dispel.Neutralizes && target != w.Caster && isCasting(target) {
		if p, err := (Rules{sheet.Of(target).Homebrew}).price(w.fight, table.Declared(w.fight, target)); err == nil {
			coming := p.Spell.Effect(spells.Working{Effect: p.Effect})
			coming.Name, coming.Magic.Backing = "", p.Backing
			all = slices.Insert(all, 0, coming)
		}
	}
	return slices.DeleteFunc(all, func(effect table.Effect) bool {
		tags, only := spellOf(target, effect).Tags, w.Spell.Dispel.Only
		return !shares(tags, only) && (len(only) > 0 || slices.Contains(tags, spells.Hidden))
	})
}

// wanted narrows the quarries to the one that the caster named, if they named any.
func (w *work) wanted(target *table.Combatant) table.Effects {
	all := w.quarries(target)
	if w.Against == "" {
		return all
	}
	if spell, err := all.Spell(w.Against); err == nil {
		return table.Effects{spell}
	}
	return nil
}

func (w *work) checkQuarry(target *table.Combatant) error {
	if len(w.wanted(target)) > 0 {
		return nil
	}
	if w.knows(target) && w.Spell.Dispel.Neutralizes && w.Caster.InFight() {
		return refusal.Newf("%s bears no such spell for %s to end. Name any foe with target, and aim it anew in the magic phase.",
			target.Name, w.Spell.Name)
	}
	if w.knows(target) {
		return refusal.Newf("%s bears no such spell for %s to end. Name who does with target.", target.Name, w.Spell.Name)
	}
	if own := sheet.Of(w.Caster).Homebrew; w.Against != "" && len(names.Suggest(w.Against, spells.Shelf.Names(own), 1)) == 0 {
		_, err := spells.Find(own, w.Against)
		return err
	}
	return nil
}

// chooseQuarry draws lots where Dismiss Magic was not told which spell to end (p. 62).
func (w *work) chooseQuarry() {
	if len(w.Targets) > 0 && w.dispels(w.Targets[0]) {
		w.chooseQuarryOn(w.Targets[0])
	}
}

func (w *work) chooseQuarryOn(target *table.Combatant) {
	w.quarry = nil
	switch all := w.wanted(target); {
	case len(all) > 1 && !w.Spell.Dispel.Neutralizes:
		w.quarry = &all[w.source.Roll(len(all))-1]
	case len(all) > 0:
		w.quarry = &all[0]
	}
}
