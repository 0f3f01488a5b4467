package creation

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

var (
	archetypeOption = option.Suggested("archetype", "The main background, or Talented Peasant", drafting.Suggest(primaries))
	secondaryOption = option.Suggested("secondary", "A second archetype, which lowers both", drafting.Suggest(creation.Archetypes.All))
	benchmarkOption = option.Suggested("benchmark", "A character whose skill levels to match",
		commands.Among(func(c *commands.Context) []string { return roster.Names(benchmarks(c)) }))
	speciesOption = option.Suggested("species", "Human, or a species that rolls its characteristics",
		drafting.Suggest(creation.Species))
	characteristicsOption = &commands.Option{
		Name: "characteristics", Description: "Such as str 17, dex 15; the other points are spread for you",
	}

	skillsOption = &commands.Option{
		Name: "skills", Description: "The two extra skills or, with a benchmark, any number, best first", Max: drafting.LongList,
		Suggest: commands.AfterComma(func(c *commands.Context) []string { return skills.Shelf.Names(c.Homebrew) }),
	}
	nativeOption   = option.Label("native", "The native language")
	languageOption = option.Label("language", "The archetype's language and culture, if not the native one")

	weaponOption  = option.Suggested("weapon", "The weapon for melee", drafting.Suggest(meleeWeapons))
	missileOption = option.Suggested("missile", "A missile weapon, or none", drafting.Suggest(missiles))
	shieldOption  = option.OneOf("shield", "The shield", table.None, "small", "medium", "large")
	armorOption   = option.OneOf("armor", "The armor", table.None, "light", "medium", "heavy")

	cultOption       = option.Suggested("cult", "The cult to be an initiate of", drafting.Suggest(cults.Shelf.All))
	cultSkillsOption = &commands.Option{
		Name: "cult_skills", Description: "An Initiate's or Mystic's skills, of the cult's", Max: drafting.LongList,
		Suggest: skillsOption.Suggest,
	}
	spellsOption = &commands.Option{
		Name: "spells", Description: "Divine spells, of the cult's", Max: drafting.LongList, Suggest: suggestSpells(spells.Divine),
	}
	schoolOption  = option.Label("school", "A sorcerer's school")
	sorceryOption = &commands.Option{
		Name: "sorcery", Description: "A sorcerer's five spells", Max: drafting.LongList, Suggest: suggestSpells(spells.Sorcery),
	}
	tradeOption     = &commands.Option{Name: "trade", Description: "An archetype skill that a sorcerer gives up for five more spells"}
	traditionOption = option.Label("tradition", "A shaman's tradition")
	spiritsOption   = &commands.Option{
		Name: "spirits", Description: "A shaman's one to four spirits", Max: drafting.LongList,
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
