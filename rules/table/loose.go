package table

import (
	"encoding/json"
	"strconv"
	"strings"
)

// Loose is a value that a file gives as words or as a number. Tidying the sheet checks it.
type Loose struct{ text string }

// Loosely returns such a value.
func Loosely(text string) Loose { return Loose{text} }

func (l Loose) String() string { return l.text }

// MarshalText writes it as a file has it.
func (l Loose) MarshalText() ([]byte, error) { return []byte(l.text), nil }

// UnmarshalText takes a file's value as it is.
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
