package sheet

import "lawspeaker/rules/table"

// Theism is a character's part in chapter V.
type Theism struct{}

func (*Theism) fields(*Sheet) []table.Field { return nil }

func (*Theism) influences(*Sheet) table.Effects { return nil }
