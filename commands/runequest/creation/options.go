package creation

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/option"
	"lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
)

const maxTyped = 1000

var (
	occupationOption = option.Suggested("occupation", "What they have lived by, which gives skills, kit and magic",
		commands.AmongShelf(creation.Occupations))
	cultureOption   = option.Suggested("culture", "Their people", commands.AmongShelf(creation.Cultures))
	speciesOption   = option.Suggested("species", "A species, if not human", drafting.Suggest(creation.Species))
	cultOption      = option.Suggested("cult", "The cult to be an initiate of, or none", commands.AmongShelf(cults.Shelf))
	schoolOption    = option.Suggested("school", "A sorcerer's school", commands.AmongShelf(schools.Shelf))
	traditionOption = option.Suggested("tradition", "A shaman's tradition", commands.AmongShelf(traditions.Shelf))

	characteristicsOption = &commands.Option{Name: "characteristics", Description: "As in STR 14, DEX 12", Max: maxTyped}
	skillsOption          = &commands.Option{
		Name: "skills", Description: "Three to be better at or, with no occupation, levels: Dodge 40", Max: maxTyped, Lines: true,
	}

	weaponOption  = &commands.Option{Name: "weapon", Description: "The weapon or, with no occupation, all of them", Max: maxTyped}
	shieldOption  = &commands.Option{Name: "shield", Description: "A shield, or none"}
	missileOption = &commands.Option{Name: "missile", Description: "A missile weapon, or none"}
	armorOption   = &commands.Option{Name: "armor", Description: "As in Ringmail, Plate Helm", Max: maxTyped}

	battleOption = &commands.Option{
		Name: "spells", Description: "Battle magic, as in Heal 2, Protection", Max: drafting.LongList,
		Suggest: suggestSpells(spells.Battle),
	}
	sorceryOption = &commands.Option{
		Name: "sorcery", Description: "A sorcerer's spells", Max: drafting.LongList, Suggest: suggestSpells(sorcery.Book),
	}
	// With both games' options, Discord has no room to list this one.
	divineOption = &commands.Option{Name: "divine", Max: drafting.LongList, Internal: true}
)

// detailOptions are those that a player's character and an NPC share, after the name and the occupation.
var detailOptions = []*commands.Option{
	cultOption, cultureOption, speciesOption, characteristicsOption, skillsOption, weaponOption, shieldOption, missileOption, armorOption,
	battleOption, schoolOption, sorceryOption, traditionOption, divineOption,
}

func suggestSpells(book spells.Book) func(*commands.Context, string) []string {
	return commands.AfterComma(func(c *commands.Context) []string { return book.Shelf.Names(c.Homebrew) })
}

var choices = drafting.Choices[creation.Choices]{
	{Option: drafting.NameOption, In: func(c *creation.Choices) *string { return &c.Name }},
	{Option: speciesOption, In: func(c *creation.Choices) *string { return &c.Species }},
	{Option: cultureOption, In: func(c *creation.Choices) *string { return &c.Culture }},
	{Option: occupationOption, In: func(c *creation.Choices) *string { return &c.Occupation }},
	{Option: schoolOption, In: func(c *creation.Choices) *string { return &c.School }},
	{Option: traditionOption, In: func(c *creation.Choices) *string { return &c.Tradition }},
	{Option: cultOption, In: func(c *creation.Choices) *string { return &c.Cult }},
	{Option: characteristicsOption, In: func(c *creation.Choices) *string { return &c.Characteristics }},
	{Option: weaponOption, In: func(c *creation.Choices) *string { return &c.Weapon }},
	{Option: shieldOption, In: func(c *creation.Choices) *string { return &c.Shield }},
	{Option: missileOption, In: func(c *creation.Choices) *string { return &c.Missile }},
	{Option: armorOption, In: func(c *creation.Choices) *string { return &c.Armor }},
	{Option: skillsOption, In: func(c *creation.Choices) *string { return &c.Skills }},
	{Option: battleOption, In: func(c *creation.Choices) *string { return &c.Battle }},
	{Option: divineOption, In: func(c *creation.Choices) *string { return &c.Divine }},
	{Option: sorceryOption, In: func(c *creation.Choices) *string { return &c.Sorcery }},
}
