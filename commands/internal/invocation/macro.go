package invocation

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// SavedOptions are those that a macro can hold with its spell, besides the ones that it can hold with a roll.
var SavedOptions = []*commands.Option{
	TargetOption, EffectOption, DurationOption, RangeOption, PointsOption, AreaOption, SubtletyOption, PrayerOption,
	BackingOption, ExtensionOption, WithOption,
}

// OwnMacros lists the caller's macros, and the table's, that hold a spell.
func OwnMacros(c *commands.Context) attempt.Macros {
	return table.Filter(attempt.UsableMacros(c), attempt.Macro.HoldsSpell)
}

// ExpandMacro gives the request the args of the macro that SpellOption names, if it names one. What was typed replaces what was saved.
func ExpandMacro(c *commands.Context) (expanded bool) {
	if c.Has(PackedOption) {
		return false
	}
	macro := table.First(OwnMacros(c), func(macro attempt.Macro) bool { return names.Same(macro.Name, c.Text(SpellOption)) })
	if macro == nil {
		return false
	}
	// Of two args with one name, the first counts.
	c.Args = slices.Concat(macro.Args[:1], c.Args, macro.Args[1:])
	return true
}
