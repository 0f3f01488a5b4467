package table

import (
	"maps"
	"slices"
	"strconv"
)

// A Change is one field that differs between two states of a sheet. An absent field is empty.
type Change struct {
	Field, From, To string
	// Grant marks a change that only the GM may make once the character has played.
	Grant bool
}

// Diff lists what changed between two results of Fields.
func Diff(before, after []Field) []Change {
	was := make(map[string]Field, len(before))
	for _, field := range before {
		was[field.Name] = field
	}
	var changes []Change
	for _, field := range after {
		if from := was[field.Name].Value; from != field.Value {
			changes = append(changes, Change{Field: field.Name, From: from, To: field.Value, Grant: field.isGrant(from)})
		}
		delete(was, field.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(was)) {
		if gone := was[name]; gone.Value != "" {
			changes = append(changes, Change{Field: name, From: gone.Value, Grant: gone.Guard == SetByGM})
		}
	}
	return changes
}

func (f Field) isGrant(from string) bool {
	earlier, _ := strconv.Atoi(from)
	later, _ := strconv.Atoi(f.Value)
	return f.Guard == SetByGM || (f.Guard == RaisedByGM && later > earlier)
}
