package sheet

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// nameField is a name of the GM's to set, which most sheets leave empty.
func nameField(field string, name *string) table.Field {
	return table.Field{Name: field, Value: *name, Guard: table.SetByGM, Set: func(value string) (err error) {
		*name = ""
		if !table.IsBlank(value) {
			*name, err = names.Tidy(field, value)
		}
		return err
	}}
}

// countField is a number of the GM's to set, which is not shown while it is 0.
func countField(field string, count *int) table.Field {
	return table.RareNumberField(field, count, table.MaxLevel, table.SetByGM)
}

// checkNamed refuses an entry from outside that lacks a name, or has a figure out of bounds.
func checkNamed(kind, name string, figures ...int) error {
	if _, err := names.Tidy(kind, name); err != nil {
		return err
	}
	if slices.ContainsFunc(figures, func(figure int) bool { return figure < 0 || figure > table.MaxLevel }) {
		return refusal.Newf("The %s %s needs figures from 0 to %d, and cannot have spent more than it holds.", kind, name, table.MaxLevel)
	}
	return nil
}

func filled(sections ...table.Section) []table.Section {
	return slices.DeleteFunc(sections, func(section table.Section) bool { return len(section.Lines) == 0 })
}
