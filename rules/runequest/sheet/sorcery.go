package sheet

import "lawspeaker/rules/table"

// Sorcery is a character's sorcery.
type Sorcery struct{}

func (s *Sheet) sorceryPart() table.SheetPart { return table.SheetPart{} }
