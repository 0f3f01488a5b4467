package table

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// Limits on a sheet, far above what play reaches.
const (
	MaxLevel  = 1000
	MaxSkills = 300
	MaxListed = 30
)

// None is the value that empties a field, or removes a skill.
const None = "none"

func IsBlank(value string) bool { return value == "" || strings.EqualFold(value, None) }

// The fields that every sheet has, besides its levels.
const (
	NameField        = "Name"
	AgeField         = "Age"
	DescriptionField = "Description"
	NotesField       = "Notes"
	DownField        = "Down"
	EffectsField     = "Effects"
)

// A Guard says which changes to a field are grants, and so the GM's to make.
type Guard int

const (
	Open Guard = iota
	RaisedByGM
	SetByGM
)

// A Field is one line of a sheet, read and written as text.
type Field struct {
	Name  string
	Value string
	Guard Guard
	// List marks a value that is several names, with commas between them.
	List bool
	// Magic is that of its SheetPart.
	Magic bool
	// Claims, unless nil, knows a further entry of the list in typed text, where its number would make it a skill.
	Claims func(entry string) bool
	Set    func(value string) error
	// Implied, for a number that can be left empty, is what that stands for.
	Implied func() int
	// Follow, if set, does what comes of an edit in play. A sheet that is read from a file is taken as it is.
	Follow func()
}

func NumberField(name string, number *int, most int, guard Guard) Field {
	return Field{Name: name, Value: strconv.Itoa(*number), Guard: guard, Set: func(value string) (err error) {
		*number, err = ParseNumber(name, value, most)
		return err
	}}
}

// RareNumberField is NumberField for a number that most sheets lack. It is empty while that is 0.
func RareNumberField(name string, number *int, most int, guard Guard) Field {
	field := Field{Name: name, Value: prose.Optional("%d", *number), Guard: guard, Implied: func() int { return 0 }}
	field.Set = func(value string) (err error) {
		*number = 0
		if !IsBlank(value) {
			*number, err = ParseNumber(name, value, most)
		}
		return err
	}
	return field
}

// OptionalNumberField is NumberField for a number that can be left unsaid, which is not the same as 0.
func OptionalNumberField(name string, number **int, most int, guard Guard) Field {
	field := Field{Name: name, Guard: guard, Implied: func() int { return 0 }}
	if *number != nil {
		field.Value = strconv.Itoa(**number)
	}
	field.Set = func(value string) error {
		if IsBlank(value) {
			*number = nil
			return nil
		}
		parsed, err := ParseNumber(name, value, most)
		*number = &parsed
		return err
	}
	return field
}

// ListField edits a list of names. Spell gives each its usual spelling.
func ListField(name string, list *[]string, guard Guard, spell func(string) string) Field {
	return Field{Name: name, Value: strings.Join(*list, ", "), Guard: guard, List: true, Set: func(value string) error {
		*list = []string{}
		if strings.EqualFold(value, None) {
			return nil
		}
		for _, entry := range names.Split(value) {
			entry, err := names.Tidy(strings.ToLower(strings.TrimSuffix(name, "s")), entry)
			if err != nil {
				return err
			}
			*list = append(*list, spell(entry))
		}
		if len(*list) > MaxListed {
			return refusal.Newf("%s can list at most %d entries.", name, MaxListed)
		}
		return nil
	}}
}

// ChoiceField edits one of a few words. The first is the default.
func ChoiceField[T ~string](name string, choice *T, guard Guard, choices ...T) Field {
	return Field{Name: name, Value: string(*choice), Guard: guard, Set: func(value string) error {
		if value == "" {
			*choice = choices[0]
			return nil
		}
		word, err := names.Match(strings.ToLower(name), value, WordsOf(choices...))
		*choice = T(word)
		return err
	}}
}

// FlagField edits a yes or a no. Its value is empty for no.
func FlagField(name string, flag *bool, guard Guard) Field {
	field := Field{Name: name, Guard: guard, Set: func(value string) error {
		word := strings.ToLower(value)
		*flag = word == "yes" || word == "true"
		if !*flag && !slices.Contains([]string{"", None, "no", "false"}, word) {
			return refusal.Newf("%s must be yes or no, not \"%.30s\".", name, value)
		}
		return nil
	}}
	if *flag {
		field.Value = "yes"
	}
	return field
}

func ParseNumber(name, value string, most int) (int, error) {
	number, err := strconv.Atoi(value)
	if err != nil || number < 0 || number > most {
		return 0, refusal.Newf("%s must be a whole number from 0 to %d, not \"%.30s\".", name, most, value)
	}
	return number, nil
}

func Within(what string, number, least, most int) error {
	if number < least || number > most {
		return refusal.Newf("%.80s must be from %d to %d, not %d", what, least, most, number)
	}
	return nil
}

// Loose is a value that a file gives as words or as a number. Tidying the sheet checks it.
type Loose struct{ text string }

func Loosely(text string) Loose { return Loose{text} }

func (l Loose) String() string { return l.text }

func (l Loose) MarshalText() ([]byte, error) { return []byte(l.text), nil }

func (l *Loose) UnmarshalText(text []byte) error {
	l.text = string(text)
	return nil
}

// MarshalJSON writes a number as one.
func (l Loose) MarshalJSON() ([]byte, error) {
	if number, err := strconv.Atoi(l.text); err == nil {
		return json.Marshal(number)
	}
	return json.Marshal(l.text)
}

// UnmarshalJSON reads either form.
func (l *Loose) UnmarshalJSON(data []byte) error {
	return l.UnmarshalText([]byte(strings.Trim(string(data), `"`)))
}
