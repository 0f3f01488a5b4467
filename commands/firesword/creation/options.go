package creation

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// longList has room for a menu's worth of names.
const longList = commands.MaxChoices * (names.MaxLength + len(", "))

var (
	nameOption      = &commands.Option{Name: "name", Description: "The character's name", Max: names.MaxLength}
	archetypeOption = &commands.Option{
		Name: "archetype", Description: "The main background, or Talented Peasant", Suggest: suggest(primaries),
	}
	secondaryOption = &commands.Option{
		Name: "secondary", Description: "A second archetype, which lowers both", Suggest: suggest(creation.Archetypes.All),
	}
	benchmarkOption = &commands.Option{
		Name: "benchmark", Description: "A character whose skill levels to match",
		Suggest: commands.Among(func(c *commands.Context) []string { return roster.Names(benchmarks(c)) }),
	}
	speciesOption = &commands.Option{
		Name: "species", Description: "Human, or a species that rolls its characteristics", Suggest: suggest(creation.Species),
	}
	characteristicsOption = &commands.Option{
		Name: "characteristics", Description: "Such as str 17, dex 15; the other points are spread for you",
	}

	skillsOption = &commands.Option{
		Name: "skills", Description: "The two extra skills or, with a benchmark, any number, best first", Max: longList,
		Suggest: commands.AfterComma(func(c *commands.Context) []string { return skills.Shelf.Names(c.Homebrew) }),
	}
	nativeOption   = &commands.Option{Name: "native", Description: "The native language", Max: names.MaxLength}
	languageOption = &commands.Option{
		Name: "language", Description: "The archetype's language and culture, if not the native one", Max: names.MaxLength,
	}

	weaponOption  = &commands.Option{Name: "weapon", Description: "The weapon for melee", Suggest: suggest(meleeWeapons)}
	missileOption = &commands.Option{Name: "missile", Description: "A missile weapon, or none", Suggest: suggest(missiles)}
	shieldOption  = &commands.Option{Name: "shield", Description: "The shield", Choices: []string{table.None, "small", "medium", "large"}}
	armorOption   = &commands.Option{Name: "armor", Description: "The armor", Choices: []string{table.None, "light", "medium", "heavy"}}

	cultOption       = &commands.Option{Name: "cult", Description: "The cult to be an initiate of", Suggest: suggest(cults.Shelf.All)}
	cultSkillsOption = &commands.Option{
		Name: "cult_skills", Description: "An Initiate's or Mystic's skills, of the cult's", Max: longList,
		Suggest: skillsOption.Suggest,
	}
	spellsOption = &commands.Option{
		Name: "spells", Description: "Divine spells, of the cult's", Max: longList, Suggest: suggestSpells(spells.Divine),
	}
	schoolOption  = &commands.Option{Name: "school", Description: "A sorcerer's school", Max: names.MaxLength}
	sorceryOption = &commands.Option{
		Name: "sorcery", Description: "A sorcerer's five spells", Max: longList, Suggest: suggestSpells(spells.Sorcery),
	}
	tradeOption     = &commands.Option{Name: "trade", Description: "An archetype skill that a sorcerer gives up for five more spells"}
	traditionOption = &commands.Option{Name: "tradition", Description: "A shaman's tradition", Max: names.MaxLength}
	spiritsOption   = &commands.Option{
		Name: "spirits", Description: "A shaman's one to four spirits", Max: longList,
		Suggest: commands.AfterComma(func(c *commands.Context) []string { return creation.SpiritTypes(c.Homebrew) }),
	}
)

// detailOptions are those that a player's character and an NPC share, after the name and the archetype.
var detailOptions = []*commands.Option{
	secondaryOption, levelOption, benchmarkOption, speciesOption, characteristicsOption, skillsOption,
	weaponOption, missileOption, shieldOption, armorOption, nativeOption, languageOption,
	cultOption, cultSkillsOption, spellsOption, schoolOption, sorceryOption, tradeOption, traditionOption, spiritsOption,
}

func primaries(own *table.Homebrew) []creation.Archetype {
	return append(slices.Clip(creation.Archetypes.All(own)), creation.Peasant)
}

func meleeWeapons(own *table.Homebrew) []gear.Weapon { return creation.Weapons(own, false) }

func missiles(own *table.Homebrew) []gear.Weapon { return creation.Weapons(own, true) }

func suggestSpells(kind spells.Kind) func(*commands.Context, string) []string {
	return commands.AfterComma(func(c *commands.Context) []string { return spells.Names(c.Homebrew, kind) })
}

// suggest completes the names of some entries.
func suggest[T table.Shelved](entries func(*table.Homebrew) []T) func(*commands.Context, string) []string {
	return commands.Among(func(c *commands.Context) []string {
		return prose.Each(entries(c.Homebrew), func(entry T) string { return entry.Heading().Name })
	})
}
