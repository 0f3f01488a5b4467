package firesword

import (
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// careers are the archetypes that characters come from, and the titles that they can aim at.
type careers struct{}

func (careers) Callings(s table.Sheet) []table.Calling { return creation.Callings(s.(*sheet.Sheet)) }

func (careers) Aims(s table.Sheet) []table.Entry { return politics.Aims(s.(*sheet.Sheet)) }

func (careers) Toward(s table.Sheet, aim string) []string {
	return politics.Toward(s.(*sheet.Sheet), aim)
}
