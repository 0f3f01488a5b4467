package sheet

import (
	"maps"
	"strings"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// A bearing is the categories of skill that gain 1% for each so many points of a characteristic.
type bearing struct {
	per int
	on  []string
}

// bearings are the rates that Strength, Vigor, Coordination and Glamour give, which are the only ones in the draft.
var bearings = map[table.Characteristic][]bearing{
	table.Strength:     {{1, []string{"agility", core.Parrying}}, {2, []string{"manipulation", core.Attacking}}},
	table.Constitution: {{1, []string{"perception"}}},
	table.Dexterity:    {{1, []string{"agility", core.Parrying, core.MagicSkills, "manipulation", core.Attacking}}},
	table.Charm:        {{1, []string{"communication"}}},
}

// followCategories is for a characteristic that has no such rate: skills move as their category's modifier would.
func followCategories(s *Sheet, effect *table.Effect, key table.Characteristic, points int) {
	if !s.Has(key) {
		return
	}
	changed := maps.Clone(s.Characteristics)
	changed[key] += points
	for _, entry := range core.Categories.All(s.Homebrew) {
		category := strings.ToLower(strings.TrimSuffix(entry.Name, " Skills"))
		if amount := core.CategoryModifier(s.Homebrew, category, changed) - s.CategoryModifier(category); amount != 0 {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: table.OnSkill, Amount: amount, On: []string{category}})
		}
	}
}

// FollowCharacteristic moves skills with the characteristic that an effect changes, which falls no lower than 0.
func FollowCharacteristic(bearer *table.Combatant, effect *table.Effect) {
	change, has := effect.Modifiers.Find(core.OnCharacteristic)
	if !has || len(change.On) == 0 {
		return
	}
	key := table.Characteristic(change.On[0])
	points := max(change.Amount, -Of(bearer).Characteristics[key])
	if key == table.Intelligence || key == table.Size {
		followCategories(Of(bearer), effect, key, points)
	}
	for _, skills := range bearings[key] {
		if amount := points / skills.per; amount != 0 {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: table.OnSkill, Amount: amount, On: skills.on})
		}
	}
}
