package sheetfile

import (
	"slices"

	"lawspeaker/rules/table"
)

// Merge returns a copy of a sheet with those fields of another that its player could have set by hand, and nothing else
// of it: grants, and whatever is not a field, stay as they are.
func Merge(game table.Game, present, imported table.Sheet) (table.Sheet, error) {
	blank := table.Fields(editable(game.NewSheet()))
	guarded := func(name string) func(table.Field) bool {
		return func(field table.Field) bool { return field.Name == name && field.Guard != table.Open }
	}
	return withFields(game, present, imported, func(change table.Change) bool {
		// A file that is silent on silver does not mean to throw it away.
		at := slices.IndexFunc(blank, guarded(change.Field))
		return !change.Grant && (at < 0 || blank[at].Value != change.To)
	})
}

// Unlisted lists the keys under which two sheets differ in a way that no field shows.
func Unlisted(game table.Game, before, after table.Sheet) []string {
	changed, err := withFields(game, before, after, func(table.Change) bool { return true })
	if err != nil {
		return Differences(before, after)
	}
	return Differences(changed, after)
}

func withFields(game table.Game, present, other table.Sheet, wanted func(table.Change) bool) (table.Sheet, error) {
	merged, err := membersOf(present).sheet(game)
	if err != nil {
		return nil, err
	}
	var removals, rest []table.Change
	for _, change := range table.Diff(table.Fields(present), table.Fields(other)) {
		switch {
		case !wanted(change):
		case change.To == "":
			removals = append(removals, change)
		default:
			rest = append(rest, change)
		}
	}
	// Removals go first, so that a full sheet has room for what replaces them.
	for _, change := range slices.Concat(removals, rest) {
		field, err := table.FieldNamed(merged, change.Field)
		if err == nil {
			err = field.Set(change.To)
		}
		if err != nil {
			return nil, err
		}
	}
	return merged, nil
}
