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

// IsLit reports whether the character bears a Light, or the GM has said by an effect that they stand in the light.
func (s *Sheet) IsLit() bool {
	return s.Bears("lit") || s.Bears(core.Sunlight) || slices.Contains(s.Effects.Spells(), "Light")
}

func (s *Sheet) Shed(effect string) { s.Effects.RemoveNamed(effect) }

// stacked returns the modifiers that count for something with these tags. Similar spells do not add up: of those of one
// group that push an aspect the same way, only the greatest counts.
func stacked(aspect table.Aspect, tags []string, lists ...table.Effects) table.Modifiers {
	var kept table.Modifiers
	groups := make([]string, 0, 16)
	for _, effects := range lists {
		for at := range effects {
			effect := &effects[at]
			for place := range effect.Modifiers {
				if aspect != "" && effect.Modifiers[place].Aspect != aspect {
					continue
				}
				if !effect.Modifiers[place].Bears(tags) || (slices.Contains(tags, core.Truestone) && isLostOnTruestone(*effect)) {
					continue
				}
				modifier, group := effect.Modifiers[place], groupOf(effect)
				modifier.Name = cmp.Or(modifier.Name, effect.Name)
				if rival := rivalOf(modifier, group, kept, groups); rival < 0 {
					kept, groups = append(kept, modifier), append(groups, group)
				} else if size(modifier) > size(kept[rival]) {
					kept[rival] = modifier
				}
			}
		}
	}
	return slices.Clip(kept)
}

// rivalOf is the place of the kept modifier that pushes the same way for the same group, or -1.
func rivalOf(modifier table.Modifier, group string, kept table.Modifiers, groups []string) int {
	for at := range kept {
		if group != "" && groups[at] == group && kept[at].Aspect == modifier.Aspect && (kept[at].Amount < 0) == (modifier.Amount < 0) {
			return at
		}
	}
	return -1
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
