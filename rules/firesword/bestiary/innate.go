package bestiary

import (
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

// Birthright is the skills that a character of the species is born with, each at the least that its entry allows:
// the innate abilities, and those of the attacks that need no weapon (p. 130).
func (c Creature) Birthright(own *table.Homebrew) map[string]int {
	levels := map[string]int{}
	for _, name := range c.Innate {
		levels[name] = c.Abilities[name].least()
	}
	for _, attack := range c.Attacks {
		weapon := attack.Complete(own)
		if _, resisted := table.CharacteristicNamed(weapon.Skill); weapon.Family != gear.Natural || resisted {
			continue
		}
		levels[weapon.Skill] = attack.Level.least()
		if len(attack.Level) == 0 {
			levels[weapon.Skill] = c.Skill.least()
		}
	}
	return levels
}

func (r Range) least() int {
	if len(r) == 0 {
		return 0
	}
	return slices.Min(r)
}
