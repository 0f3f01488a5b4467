package sheet

import (
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// SheetFeatures implements table.Sheet.
func (*Sheet) SheetFeatures() *table.SheetFeatures { return &features }

var features = table.SheetFeatures{
	Characteristics: table.Classic,
	Luck:            table.Power.Name(),
	UsualName:       skills.Shelf.Spelling,
	Check:           table.OnSheet((*Sheet).Check),
	Sections:        table.OnSheet((*Sheet).Sections),
	TakeSecrets:     table.OnSheet((*Sheet).Conceal),
	Possessed:       table.OnSheet((*Sheet).Usurped),
	Companions:      table.OnSheet((*Sheet).Companions),
}

// UsualName is the game's first name for a skill that has several.
func (s *Sheet) UsualName(skill string) string { return skills.Shelf.Spelling(s.Homebrew, skill) }
