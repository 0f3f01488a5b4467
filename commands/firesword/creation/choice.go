package creation

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

var choices = drafting.Choices[creation.Choices]{
	{Option: drafting.NameOption, In: func(c *creation.Choices) *string { return &c.Name }},
	{Option: speciesOption, In: func(c *creation.Choices) *string { return &c.Species }},
	{Option: archetypeOption, In: func(c *creation.Choices) *string { return &c.Archetype }},
	{Option: secondaryOption, In: func(c *creation.Choices) *string { return &c.Secondary }},
	{Option: characteristicsOption, In: func(c *creation.Choices) *string { return &c.Characteristics }},
	{Option: weaponOption, In: func(c *creation.Choices) *string { return &c.Weapon }},
	{Option: missileOption, In: func(c *creation.Choices) *string { return &c.Missile }},
	{Option: shieldOption, In: func(c *creation.Choices) *string { return &c.Shield }},
	{Option: armorOption, In: func(c *creation.Choices) *string { return &c.Armor }},
	{Option: nativeOption, In: func(c *creation.Choices) *string { return &c.Native }},
	{Option: languageOption, In: func(c *creation.Choices) *string { return &c.Language }},
	{Option: cultOption, In: func(c *creation.Choices) *string { return &c.Cult }},
	{Option: cultSkillsOption, In: func(c *creation.Choices) *string { return &c.CultSkills }},
	{Option: schoolOption, In: func(c *creation.Choices) *string { return &c.School }},
	{Option: traditionOption, In: func(c *creation.Choices) *string { return &c.Tradition }},
	{Option: tradeOption, In: func(c *creation.Choices) *string { return &c.Trade }},
	{Option: sorceryOption, In: func(c *creation.Choices) *string { return &c.Sorcery }},
	{Option: skillsOption, In: func(c *creation.Choices) *string { return &c.Skills }},
	{Option: spellsOption, In: func(c *creation.Choices) *string { return &c.Spells }},
	{Option: spiritsOption, In: func(c *creation.Choices) *string { return &c.Spirits }},
}

// readChoices writes the options that were given over the choices made so far.
func readChoices(c *commands.Context, made *creation.Choices) error {
	if err := choices.Read(c, made); err != nil {
		return err
	}
	if !c.Has(benchmarkOption) {
		return nil
	}
	made.Benchmark = nil
	if strings.EqualFold(c.Text(benchmarkOption), table.None) {
		return nil
	}
	models := benchmarks(c)
	other, err := names.Pick("character to benchmark against", c.Text(benchmarkOption), models, roster.Names(models))
	if err == nil {
		made.Benchmark = creation.BenchmarkOf(roster.Peek(c, other.Key).Sheet.(*sheet.Sheet))
	}
	return err
}

// benchmarks lists those whom the caller may take the measure of. An NPC's levels are the GM's secret,
// and those of a sheet that waits for approval are not yet the table's measure.
func benchmarks(c *commands.Context) []storage.Heading {
	return roster.RosterOf(c, func(other *table.Character) bool { return (!other.NPC && !other.Waits()) || c.IsGM() })
}

func settle(c *commands.Context, made *creation.Choices, luck creation.Luck) (draft *creation.Draft, note string, err error) {
	dependent := choices[choices.FirstGiven(c):]
	if c.Has(benchmarkOption) {
		dependent = choices
	}
	return drafting.Settle(c, dependent, made, func(made creation.Choices) (*creation.Draft, error) {
		return creation.Build(c.Homebrew, made, luck)
	})
}
