package creation

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// A choice ties an option to its place among a draft's choices.
type choice struct {
	option *commands.Option
	in     func(*creation.Choices) *string
}

// choices are in the order in which they depend on each other.
var choices = []choice{
	{nameOption, func(c *creation.Choices) *string { return &c.Name }},
	{speciesOption, func(c *creation.Choices) *string { return &c.Species }},
	{archetypeOption, func(c *creation.Choices) *string { return &c.Archetype }},
	{secondaryOption, func(c *creation.Choices) *string { return &c.Secondary }},
	{characteristicsOption, func(c *creation.Choices) *string { return &c.Characteristics }},
	{weaponOption, func(c *creation.Choices) *string { return &c.Weapon }},
	{missileOption, func(c *creation.Choices) *string { return &c.Missile }},
	{shieldOption, func(c *creation.Choices) *string { return &c.Shield }},
	{armorOption, func(c *creation.Choices) *string { return &c.Armor }},
	{nativeOption, func(c *creation.Choices) *string { return &c.Native }},
	{languageOption, func(c *creation.Choices) *string { return &c.Language }},
	{cultOption, func(c *creation.Choices) *string { return &c.Cult }},
	{cultSkillsOption, func(c *creation.Choices) *string { return &c.CultSkills }},
	{schoolOption, func(c *creation.Choices) *string { return &c.School }},
	{traditionOption, func(c *creation.Choices) *string { return &c.Tradition }},
	{tradeOption, func(c *creation.Choices) *string { return &c.Trade }},
	{sorceryOption, func(c *creation.Choices) *string { return &c.Sorcery }},
	{skillsOption, func(c *creation.Choices) *string { return &c.Skills }},
	{spellsOption, func(c *creation.Choices) *string { return &c.Spells }},
	{spiritsOption, func(c *creation.Choices) *string { return &c.Spirits }},
}

// readChoices writes the options that were given over the choices made so far.
func readChoices(c *commands.Context, made *creation.Choices) error {
	for _, each := range choices {
		commands.SetIfGiven(c, each.option, each.in(made), c.Text(each.option))
	}
	if c.Has(nameOption) && isTaken(c, made.Name) {
		return refusal.Newf("This campaign already has a character called %s. Choose another name.", made.Name)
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

// settle builds the draft. A new choice wins over earlier ones that depend on it: those that no longer fit are
// cleared, and their options named.
func settle(c *commands.Context, made *creation.Choices, luck creation.Luck) (draft *creation.Draft, cleared []string, err error) {
	draft, conflict := creation.Build(c.Homebrew, *made, luck)
	if conflict == nil {
		return draft, nil, nil
	}
	first := slices.IndexFunc(choices, func(each choice) bool { return c.Has(each.option) })
	if c.Has(benchmarkOption) {
		first = 0
	}
	dependent := slices.DeleteFunc(slices.Clone(choices[max(0, first):]), func(each choice) bool {
		return c.Has(each.option) || *each.in(made) == ""
	})
	earlier := *made
	for _, each := range dependent {
		*each.in(made) = ""
	}
	draft, err = creation.Build(c.Homebrew, *made, luck)
	if err != nil {
		return nil, nil, conflict
	}
	for _, each := range dependent {
		*each.in(made) = *each.in(&earlier)
		if fuller, err := creation.Build(c.Homebrew, *made, luck); err == nil {
			draft = fuller
		} else {
			*each.in(made) = ""
			cleared = append(cleared, each.option.Name)
		}
	}
	return draft, cleared, nil
}
