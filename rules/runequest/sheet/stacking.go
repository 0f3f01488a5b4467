package sheet

import "lawspeaker/rules/table"

// stacked returns the modifiers that count for something with these tags.
func stacked(effects table.Effects, tags []string) table.Modifiers { return effects.Bearing(tags...) }
