package creatures

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// A Kit is what a creature has when the GM brings it in. An adventurer of its species gets none of it.
type Kit struct {
	// Skill is its level in every attack and parry. Trained are its other skills and its sorcery, and overrule that.
	Skill   int            `toml:"skill,omitempty"`
	Trained map[string]int `toml:"trained,omitempty"`
	// Carries and Wears are written as a sheet's weapons and armor are. What it carries comes before its natural weapons.
	Carries []string   `toml:"carries,omitempty"`
	Wears   core.Armor `toml:"wears,omitempty"`
	// Battle and Divine are spells with their points, such as "Heal 2".
	Battle []string `toml:"battle_magic,omitempty"`
	Divine []string `toml:"divine_magic,omitempty"`
	// Features is how many chaotic features are drawn for it.
	Features int `toml:"chaotic_features,omitempty"`
	// HitPoints take the place of those that its characteristics give.
	HitPoints int `toml:"hit_points,omitempty"`
	// Keeps lists what an NPC who is made with an occupation has of the kit too.
	Keeps []string `toml:"keeps,omitempty"`
}

// The parts of a kit that Keeps can name, by their keys.
const (
	KeptSkill   = "skill"
	KeptWeapons = "carries"
	KeptArmor   = "wears"
)

func (k Kit) lines() []string {
	ready := prose.Dotted(
		prose.Optional("attacks and parries at %d%%", k.Skill), levels(k.Trained), strings.Join(k.Carries, ", "),
		prose.Optional("armor %s", k.Wears.String()), prose.Optional("%d hit points", k.HitPoints),
		prose.If(k.Features > 0, prose.Count(k.Features, "chaotic feature")),
	)
	return []string{
		prose.Optional("As a foe: %s", ready),
		prose.Optional("Battle magic: %s", strings.Join(k.Battle, ", ")),
		prose.Optional("Divine magic: %s", strings.Join(k.Divine, ", ")),
	}
}

func levels(skills map[string]int) string {
	return prose.Dotted(prose.Each(slices.Sorted(maps.Keys(skills)), func(name string) string {
		return fmt.Sprintf("%s %d%%", name, skills[name])
	})...)
}

func (k Kit) vet(v *table.Vetting) {
	v.Within("skill", k.Skill, 0, table.MaxLevel)
	v.Within("chaotic_features", k.Features, 0, MaxFeatures)
	v.Within("hit_points", k.HitPoints, 0, table.MaxLevel)
	for name, level := range k.Trained {
		v.Within("trained."+name, level, 0, table.MaxLevel)
	}
	for _, part := range k.Keeps {
		table.OneOf(v, "keeps", part, KeptSkill, KeptWeapons, KeptArmor)
	}
	vetSpells(v, "battle_magic", spells.Battle, k.Battle)
	vetSpells(v, "divine_magic", spells.Divine, k.Divine)
}

func vetSpells(v *table.Vetting, field string, book spells.Book, lines []string) {
	var seen []string
	for _, line := range lines {
		name, points := spells.CutPoints(line)
		spell, listed := book.Get(v.Own, name)
		isResized := book.Kind == spells.Battle.Kind && !spell.Variable && points > spell.Least()
		switch {
		case !listed || spell.Whole() != nil:
			v.Failf(field, "names %.60q, which is not among the %s", name, book.Shelf.List())
		case slices.Contains(seen, spell.Name):
			v.Failf(field, "names %s twice", spell.Name)
		case isResized || points > spells.MaxPoints:
			v.Failf(field, "gives %s %d points, which it cannot have", spell.Name, points)
		}
		seen = append(seen, spell.Name)
	}
}
