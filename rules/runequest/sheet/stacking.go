package sheet

import (
	"cmp"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Bears reports whether the character is under the effect of this name.
func (s *Sheet) Bears(effect string) bool { return slices.Contains(s.Effects.Names(), effect) }

func (s *Sheet) Shed(effect string) { s.Effects.RemoveNamed(effect) }

// stacked returns the modifiers that count for something with these tags. Similar spells do not add up: of those of one
// group that push an aspect the same way, only the greatest counts.
func stacked(effects table.Effects, tags []string) (kept table.Modifiers) {
	groups := make([]string, 0, 16)
	stone := len(effects) > 0 && slices.Contains(tags, core.Truestone)
	for at := range effects {
		effect := &effects[at]
		if stone && isLostOnTruestone(*effect) {
			continue
		}
		for place := range effect.Modifiers {
			if !effect.Modifiers[place].Bears(tags) {
				continue
			}
			modifier := effect.Modifiers[place]
			modifier.Name = cmp.Or(modifier.Name, effect.Name)
			rival, group := -1, groupOf(effect)
			for i, other := range kept {
				if group != "" && groups[i] == group && other.Aspect == modifier.Aspect && (other.Amount < 0) == (modifier.Amount < 0) {
					rival = i
				}
			}
			if rival < 0 {
				kept, groups = append(kept, modifier), append(groups, group)
			} else if size(modifier) > size(kept[rival]) {
				kept[rival] = modifier
			}
		}
	}
	return slices.Clip(kept)
}

// isLostOnTruestone is true of a spell on a weapon or against one, unless it is a god's.
func isLostOnTruestone(effect table.Effect) bool {
	return effect.Magic.Kind != "" && effect.Magic.Kind != string(spells.Divine.Kind) &&
		(effect.Magic.Source != "" || effect.Modifiers.Has(table.OnArmor) || effect.Modifiers.Has(core.ResistDamage) ||
			effect.Modifiers.Has(core.Circle))
}

// groupOf keeps apart the spells that raise different characteristics, and with them the skills that each helps.
func groupOf(effect *table.Effect) string {
	if raise, has := effect.Modifiers.Find(core.OnCharacteristic); has && effect.Group != "" && len(raise.On) > 0 {
		return effect.Group + " " + raise.On[0]
	}
	return effect.Group
}

func size(modifier table.Modifier) int { return max(modifier.Amount, -modifier.Amount) }
