package table

import (
	"fmt"
	"slices"

	"lawspeaker/rules/table/names"
)

// A Vetted entry checks what a campaign's own entry could get wrong: a missing figure, a die without sides,
// a name that leads nowhere. So can any part of an entry. The size of numbers, texts and lists, and every Modifier, are checked for it.
type Vetted interface {
	Vet(v *Vetting)
}

// A Vetting collects what is wrong with one entry.
type Vetting struct {
	// Own already has all that is being added.
	Own *Homebrew
	// Shelf is the entry's, and Shelves are all of its game's.
	Shelf   AnyShelf
	Shelves []Listing
	Faults  []Fault
}

// A Fault is a mistake in a field, which is spelled as in the file, with lists counted from 0: "attacks.1.die".
type Fault struct{ Field, Reason string }

// Failf notes a fault. The reason follows the field's name: "must be even".
func (v *Vetting) Failf(field, format string, args ...any) {
	v.Faults = append(v.Faults, Fault{field, fmt.Sprintf(format, args...)})
}

// Within requires a number to lie in a range.
func (v *Vetting) Within(field string, number, least, most int) {
	if number < least || number > most {
		v.Failf(field, "must be from %d to %d, not %d", least, most, number)
	}
}

// OneOf requires one of some words. An empty word among them makes the field optional.
func OneOf[Word ~string](v *Vetting, field string, word Word, allowed ...Word) {
	if slices.Contains(allowed, word) {
		return
	}
	var words []string
	for _, each := range allowed {
		if each != "" {
			words = append(words, string(each))
		}
	}
	if word == "" {
		v.Failf(field, "is missing: it must be %s", names.Or(words))
		return
	}
	v.Failf(field, "must be %s, not %.60q", names.Or(words), word)
}

// OnShelf requires each name that is not empty to be that of an entry.
func (v *Vetting) OnShelf(field string, shelf AnyShelf, wanted ...string) {
	for _, name := range wanted {
		if _, found := shelf.Find(v.Own, name); !found && name != "" {
			v.Failf(field, "names %.60q, which is not among the %s", name, shelf.List())
		}
	}
}

// OnList is OnShelf for a shelf that the entry's package cannot import, by its kind.
func (v *Vetting) OnList(field, kind string, wanted ...string) {
	for _, listing := range v.Shelves {
		if listing.Shelf.List() == kind {
			v.OnShelf(field, listing.Shelf, wanted...)
		}
	}
}

// Needs requires a field to be given.
func (v *Vetting) Needs(field string, given bool) {
	if !given {
		v.Failf(field, "is missing")
	}
}

// FieldOf spells a field of one member of a list.
func FieldOf(list string, at int, field string) string { return fmt.Sprint(list, ".", at, ".", field) }
