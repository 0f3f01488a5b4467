package sheet

import "lawspeaker/rules/table"

// Shamanism is a character's part in chapter IV.
type Shamanism struct{}

func (*Shamanism) fields(*Sheet) []table.Field { return nil }

func (*Shamanism) influences(*Sheet) table.Effects { return nil }
