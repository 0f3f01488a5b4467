package casting

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// What a point of one kind of magic is worth against another (pp. 62, 96).
const (
	dismissPerPoint    = 5
	intensityPerPoint  = 5
	pointsPerEnchanted = 2
)

// dismissalModifiers are what the size of a spell takes off Dismiss Magic, less what its own further points win back (p. 62).
func (w *work) dismissalModifiers() table.Modifiers {
	if w.quarry == nil || w.Spell.Dispel.Neutralizes {
		return nil
	}
	return dismissal(w.Targets[0], onOne(w.Targets[0], *w.quarry), w.Spell.Points(w.Effect))
}

// addStack raises a dismissal's roll for each further point, as far as the casting skill. Its level stays as it is (p. 62).
func (w *work) addStack(m *mark) {
	if w.given || w.Spell.Kind != spells.Divine || !w.dispels(m.Combatant) {
		return
	}
	if value := min(m.attack.Value+dismissPerPoint*(w.Spell.Points(w.Effect)-1), w.Ability.Level); value > m.attack.Value {
		m.attack.Value = value
		w.Account.Figured(w.Caster, "", fmt.Sprintf("Stacked, the roll counts as %d", value))
	}
}

// meetsForeignSpell reports whether the roll would tell the size of a foe's spell, or that a foe has none.
func (w *work) meetsForeignSpell() bool {
	return len(w.Targets) > 0 && w.dispels(w.Targets[0]) &&
		(w.Targets[0].Side != table.Party || (w.quarry != nil && w.quarry.Magic.SecretFigures))
}

func dismissal(bearer *table.Combatant, quarry table.Effect, points int) table.Modifiers {
	magic := quarry.Magic
	size := magic.Points + magic.Backing
	switch {
	case magic.Enchanted > 0:
		size = pointsPerEnchanted * magic.Enchanted
	case magic.Kind == string(spells.Sorcery):
		size = (size + spellOf(bearer, quarry).Ward) / 2
	}
	modifiers := table.Modifiers{}.With(table.OnSkill, "its size", -dismissPerPoint*size)
	return modifiers.With(table.OnSkill, "stacked", dismissPerPoint*min(size, points-1))
}

func (w *work) dispel(m *mark) bool {
	if w.given || m.place > 0 {
		w.chooseQuarryOn(m.Combatant)
	}
	if w.quarry == nil {
		w.tell(m.Combatant, "bears no such spell.")
		return false
	}
	quarry := *w.quarry
	if !w.given && !w.undoes(m, quarry) {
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
	case quarry.Magic.Serial > 0 && !isPermanent(m.Combatant, quarry):
		w.lowerCasting(quarry)
	case !bearsSpell(m.Combatant, quarry) || isIndivisible(m.Combatant, quarry):
		w.endEverywhere(quarry)
	case sorcery.IsKept(quarry) && !forEpisode:
		// It is cast again in the next month's off time.
		w.Account.Add(suppress(m.Combatant, quarry, table.Expiry{Time: w.fight.Now.NextMonth()}))
	case forEpisode || spellOf(m.Combatant, quarry).Ward > 0 || isPermanent(m.Combatant, quarry):
		w.Account.Add(suppress(m.Combatant, quarry, until))
	default:
		w.Account.Add(end(m.Combatant, quarry))
	}
	return true
}

// undoes reports whether a casting that has come this far gets the better of its quarry (pp. 66, 69, 70).
func (w *work) undoes(m *mark, quarry table.Effect) bool {
	if w.Spell.Dispel.Neutralizes {
		return w.neutralizes(m, quarry)
	}
	value, holds := w.holdOf(m.Combatant, quarry)
	return !holds || w.outdoes(m, quarry.Magic.Spell, value)
}

// neutralizes is the sum of p. 96. A spell that remembers no caster has its bearer's Power.
func (w *work) neutralizes(m *mark, quarry table.Effect) bool {
	magic := quarry.Magic
	intensity := magic.Points + magic.Backing + spellOf(m.Combatant, quarry).Ward
	if magic.Kind == string(spells.Divine) {
		intensity = intensityPerPoint * (magic.Points + magic.Backing)
	}
	if spellOf(m.Combatant, quarry).Clings {
		magic.Power = magic.Value
	}
	if spellOf(m.Combatant, quarry).Subtle > 0 {
		// It has a figure of its own against every way of finding it false (p. 94).
		intensity = 0
	}
	magic.Power = cmp.Or(magic.Power, sheet.Of(m.Combatant).Characteristics[table.Power])
	attack, defence := 2*w.Spell.Points(w.Effect)+m.attack.Value, intensity+magic.Power
	w.Account.Figured(w.Caster, "", fmt.Sprintf("2 × %d + %d = %d", w.Spell.Points(w.Effect), m.attack.Value, attack))
	// The spell may be a foe's, whoever bears it.
	w.Account.Confide("against intensity %d + Power %d = %d", intensity, magic.Power, defence)
	return attack > defence
}

// quenches reports whether Extinguish or its like is aimed at a plain fire, which needs no roll (pp. 57, 64).
func (w *work) quenches() bool {
	return w.Spell.Dispel != nil && w.Spell.Damage != nil && len(w.Targets) == 0 && w.Against == ""
}
