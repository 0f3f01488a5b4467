package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// What a point of one kind of magic is worth against another (pp. 62, 96).
const (
	dismissPerPoint    = 5
	intensityPerPoint  = 5
	pointsPerEnchanted = 2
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
	all := borne(target)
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
	if len(w.Targets) == 0 || !w.dispels(w.Targets[0]) {
		return
	}
	switch all := w.wanted(w.Targets[0]); {
	case len(all) > 1 && !w.Spell.Dispel.Neutralizes:
		w.quarry = &all[w.source.Roll(len(all))-1]
	case len(all) > 0:
		w.quarry = &all[0]
	}
}

// dismissalModifiers are what the size of a spell takes off Dismiss Magic, less what its own further points win back (p. 62).
func (w *work) dismissalModifiers() table.Modifiers {
	if w.quarry == nil || w.Spell.Dispel.Neutralizes {
		return nil
	}
	magic := w.quarry.Magic
	size := magic.Points + magic.Backing
	switch {
	case magic.Enchanted > 0:
		size = pointsPerEnchanted * magic.Enchanted
	case magic.Kind == string(spells.Sorcery):
		size = (magic.Points + spellOf(w.Targets[0], *w.quarry).Ward) / 2
	}
	return table.Modifiers{}.With(table.OnSkill, "its size", -dismissPerPoint*size).With(table.OnSkill, "stacked", dismissPerPoint*min(size, w.Effect-1))
}

func (w *work) dispel(m *mark) bool {
	if w.given {
		w.chooseQuarry()
	}
	if w.quarry == nil {
		w.tell(m.Combatant, "bears no such spell.")
		return false
	}
	quarry := *w.quarry
	if w.Spell.Dispel.Neutralizes && !w.given && !w.neutralizes(m, quarry) {
		w.Resisted = append(w.Resisted, m.Combatant)
		return false
	}
	until := table.Expiry{Episode: true}
	if w.Until != nil && quarry.Magic.Enchanted > 0 {
		until = *w.Until
	}
	forEpisode := w.Spell.Kind == spells.Divine && w.Until != nil
	switch {
	case quarry.Name == "":
		m.Casting.Foiled = true
		w.tell(m.Combatant, "loses hold of %s.", quarry.Magic.Spell)
	case forEpisode || spellOf(m.Combatant, quarry).Ward > 0 || isPermanent(m.Combatant, quarry):
		w.Account.Add(suppress(m.Combatant, quarry, until))
	default:
		w.Account.Add(end(m.Combatant, quarry))
	}
	return true
}

// neutralizes is the sum of p. 96. A spell that remembers no caster has its bearer's Power.
func (w *work) neutralizes(m *mark, quarry table.Effect) bool {
	magic := quarry.Magic
	intensity := magic.Points + spellOf(m.Combatant, quarry).Ward
	if magic.Kind == string(spells.Divine) {
		intensity = intensityPerPoint * (magic.Points + magic.Backing)
	}
	if magic.Power == 0 {
		magic.Power = sheet.Of(m.Combatant).Characteristics[table.Power]
	}
	attack, defence := 2*w.Spell.Points(w.Effect)+m.attack.Value, intensity+magic.Power
	w.Account.Figured(w.Caster, "", fmt.Sprintf("2 × %d + %d = %d", w.Spell.Points(w.Effect), m.attack.Value, attack))
	// The spell may be a foe's, whoever bears it.
	w.Account = append(w.Account, table.Step{Text: fmt.Sprintf("against intensity %d + Power %d = %d", intensity, magic.Power, defence), Secret: true})
	return attack > defence
}
