package sheet

import "lawspeaker/rules/table"

// Theism is a character's battle and divine magic, cult and magic items.
type Theism struct{}

func (s *Sheet) theismPart() table.SheetPart { return table.SheetPart{} }
