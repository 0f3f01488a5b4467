package table

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

var (
	signedNumber = regexp.MustCompile(`^[+-]\d+$`)
	signedWords  = regexp.MustCompile(`^[+-]\s*\pL`)
)

// Change is Set for an edit in play. A number with a sign is added to the present one.
// In a list, an entry with a sign is added or dropped, and the others stay.
func (f Field) Change(value string) (err error) {
	switch {
	case signedNumber.MatchString(value):
		value, err = f.adjusted(value)
	case f.List && signedWords.MatchString(value):
		value, err = f.amended(value)
	}
	if err != nil {
		return err
	}
	if err := f.Set(value); err != nil {
		return err
	}
	if f.Follow != nil {
		f.Follow()
	}
	return nil
}

func (f Field) adjusted(signed string) (string, error) {
	present, err := strconv.Atoi(f.Value)
	if f.Value == "" && f.Implied != nil {
		present, err = f.Implied(), nil
	}
	if err != nil {
		return "", refusal.Newf("%s is not a plain number now, so I cannot add %.12s to it. Give its whole new value.", f.Name, signed)
	}
	step, err := strconv.ParseInt(signed, 10, 32)
	if err != nil {
		return "", refusal.Newf("%.12s… is too large a change to %s.", signed, f.Name)
	}
	return strconv.Itoa(present + int(step)), nil
}

func (f Field) amended(signed string) (string, error) {
	entries := names.Split(f.Value)
	for _, typed := range names.Split(signed) {
		entry := strings.TrimLeft(typed, "+- ")
		if strings.HasPrefix(typed, "-") {
			dropped, err := names.Match("entry under "+f.Name, entry, names.Distinct(entries))
			if err != nil {
				return "", err
			}
			at := slices.Index(entries, dropped)
			entries = slices.Delete(entries, at, at+1)
			continue
		}
		at := slices.IndexFunc(entries, func(listed string) bool { return isAbout(entry, listed) })
		if at >= 0 && strings.ContainsFunc(entry, unicode.IsDigit) {
			entries[at] = withNotesOf(entries[at], entry)
		} else {
			entries = append(entries, entry)
		}
	}
	return cmp.Or(strings.Join(entries, ", "), None), nil
}

// isAbout reports whether a typed entry names a listed one, whatever their figures: "Shield 2" names "Shield 3 (Orlanth)".
func isAbout(typed, listed string) bool {
	return names.Same(stem(typed), stem(listed)) && strings.HasPrefix(names.Fold(Speciality(listed)), names.Fold(Speciality(typed)))
}

func stem(entry string) string {
	if end := strings.IndexAny(entry, "0123456789("); end >= 0 {
		return entry[:end]
	}
	return entry
}

// withNotesOf keeps what a listed entry has in brackets, when only its figures change.
func withNotesOf(listed, typed string) string {
	if Speciality(listed) == "" {
		return typed
	}
	return BaseSkill(typed) + " (" + Speciality(listed) + ")"
}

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
