package sheetfile

import (
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// Merge returns a copy of a sheet with those fields of another that its player could have set by hand, and nothing else
// of it: grants, and whatever is not a field, stay as they are.
func Merge(game table.Game, present, imported table.Sheet) (table.Sheet, error) {
	merged, err := membersOf(present).sheet(game)
	if err != nil {
		return nil, err
	}
	// Magic points that a file leaves out follow its Power.
	bare := game.NewSheet()
	bare.Core().Characteristics = imported.Core().Characteristics
	blank := table.Fields(bare)
	for _, change := range changesTo(present, imported) {
		// A file that is silent on silver does not mean to throw it away.
		silent := slices.ContainsFunc(blank, func(field table.Field) bool {
			return field.Name == change.Field && field.Guard != table.Open && field.Value == change.To
		})
		if change.Grant || silent {
			continue
		}
		if err := redo(merged, change); err != nil {
			return merged, err
		}
	}
	return merged, nil
}

// Unlisted lists the keys under which two sheets differ in a way that no field shows.
func Unlisted(game table.Game, before, after table.Sheet) []string {
	changed, err := membersOf(before).sheet(game)
	if err != nil {
		return Differences(before, after)
	}
	for _, change := range changesTo(before, after) {
		// A field that cannot be set leaves its key among the differences.
		_ = redo(changed, change)
	}
	return Differences(changed, after)
}

// changesTo puts removals first, so that a full sheet has room for what replaces them.
func changesTo(before, after table.Sheet) []table.Change {
	changes := table.Diff(table.Fields(before), table.Fields(after))
	slices.SortStableFunc(changes, func(a, b table.Change) int { return min(len(a.To), 1) - min(len(b.To), 1) })
	return changes
}

func redo(sheet table.Sheet, change table.Change) error {
	field, err := table.FieldNamed(sheet, change.Field)
	if err != nil {
		return err
	}
	return field.Set(change.To)
}

// Extras lists what a sheet holds under any key but the usual ones, so that a part which is added to a game needs the GM's
// approval until its rules of creation say otherwise.
func Extras(sheet, blank table.Sheet, usual []string) (extras table.Excesses) {
	held := membersOf(sheet)
	for _, key := range Differences(sheet, blank) {
		if !slices.Contains(usual, key) && !table.IsPersonal(key) {
			extras = append(extras, table.Excess{Of: strings.ReplaceAll(key, "_", " "), Content: string(held[key])})
		}
	}
	return extras
}
