package table

import (
	"cmp"
	"strings"

	"lawspeaker/rules/table/names"
)

// A Look is what a treasure seems to be, until the GM identifies it.
type Look struct {
	// Name is the treasure's own, if none is given.
	Name    string `json:"name" toml:"name,omitempty"`
	Summary string `json:"summary,omitempty" toml:"summary,omitempty"`
	// Value is what each fetches meanwhile, in silver.
	Value int `json:"value,omitempty" toml:"value,omitempty"`
}

func (l Look) Vet(v *Vetting) {
	if _, err := names.Tidy("treasure", l.Name); err != nil && l.Name != "" {
		v.Failf("name", "is unfit. %s", strings.TrimSuffix(err.Error(), "."))
	}
	if l.Value < 0 {
		v.Failf("value", "cannot be negative")
	}
}

// Of returns a copy that is sure to have a name. It is nil for no look.
func (l *Look) Of(treasure string) *Look {
	if l == nil {
		return nil
	}
	return &Look{Name: cmp.Or(l.Name, treasure), Summary: l.Summary, Value: l.Value}
}

// Note is the summary as a sheet keeps it.
func (l Look) Note() string { return strings.TrimSuffix(l.Summary, ".") }

// IsCalled reports whether a name on a sheet is the look's. The sheet may have numbered it, to tell it from a namesake.
func (l Look) IsCalled(name string) bool {
	number, named := strings.CutPrefix(names.Fold(name), names.Fold(l.Name))
	return named && strings.Trim(number, "0123456789") == ""
}

// Fits reports whether something on a sheet has this look.
func (l Look) Fits(name, note string) bool { return l.IsCalled(name) && note == l.Note() }

// Shown is the row as players may read it.
func (r RandomRow) Shown() RandomRow {
	if look := r.Seems.Of(r.Name); look != nil {
		r.Name, r.Summary, r.Value = look.Name, look.Summary, look.Value
	}
	return r
}

// Shown is the prize as players may know it.
func (p Prize) Shown() Prize {
	if p.Seems == nil {
		return p
	}
	shown := Prize{Name: p.Seems.Name, Summary: p.Seems.Summary, Count: p.Count, Value: p.Seems.Value}
	// The dice for another thing's strength or subject would give it away.
	if p.Item == "" {
		shown.Dice = p.Dice
	}
	return shown
}
