package sheet

import "lawspeaker/rules/table"

// Shamanism is a character's dealings with spirits.
type Shamanism struct{}

func (s *Sheet) shamanismPart() table.SheetPart { return table.SheetPart{} }
