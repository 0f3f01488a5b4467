package sheetfile

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// SetAll changes a sheet by typed lines, such as "STR 16, Dodge 30".
func SetAll(sheet table.Sheet, text string) error {
	for _, entry := range Entries(sheet, text) {
		if entry.Label == "" {
			return refusal.Newf("I cannot read \"%.60s\". Give each name with its value, as in STR 16, Dodge 30.", entry.Value)
		}
		field, err := table.FieldNamed(sheet, evenCase(usualLabel(entry.Label)))
		if err != nil {
			return err
		}
		if err := field.Set(plainNumber(entry.Value)); err != nil {
			return err
		}
	}
	return nil
}
