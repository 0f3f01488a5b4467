package sheetfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// rawMark ends the label of a flat line that holds one of a sheet's members whole, as in "effects (JSON)".
const rawMark = " (JSON)"

// members are a sheet's keys with their JSON. They reach every part without knowing any.
type members map[string]json.RawMessage

func membersOf(sheet table.Sheet) (all members) {
	encoded, err := json.Marshal(sheet)
	if err == nil {
		err = json.Unmarshal(encoded, &all)
	}
	if err != nil {
		panic(fmt.Sprintf("a sheet that cannot be stored: %v", err))
	}
	return all
}

// value is nil for an empty list or an empty set of levels. Any other {} says that something is so, such as a fall.
func (m members) value(key string) []byte {
	text, isLevels := string(m[key]), key == "skills" || key == "characteristics"
	if text == "null" || text == "[]" || (text == "{}" && isLevels) {
		return nil
	}
	return m[key]
}

func (m members) sheet(game table.Game) (table.Sheet, error) {
	encoded, err := json.Marshal(m)
	if err != nil {
		return nil, fmt.Errorf("encode a sheet: %w", err)
	}
	sheet := game.NewSheet()
	if err := decodeJSON(string(encoded), sheet); err != nil {
		return nil, err
	}
	return editable(sheet), nil
}

func editable(sheet table.Sheet) table.Sheet {
	basics := sheet.Core()
	if basics.Characteristics == nil {
		basics.Characteristics = map[table.Characteristic]int{}
	}
	if basics.Skills == nil {
		basics.Skills = map[string]int{}
	}
	return sheet
}

// Differences lists the keys under which two sheets differ.
func Differences(a, b table.Sheet) []string {
	first, second := membersOf(a), membersOf(b)
	keys := slices.AppendSeq(slices.Collect(maps.Keys(first)), maps.Keys(second))
	slices.Sort(keys)
	return slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return bytes.Equal(first.value(key), second.value(key)) })
}

// RawKey returns the key in a label such as "effects (JSON)".
func RawKey(label string) (string, bool) {
	key, ok := strings.CutSuffix(strings.ToLower(label), strings.ToLower(rawMark))
	return strings.TrimSpace(key), ok
}

// WithRaw returns a copy of a sheet with one member replaced. The copy is still to be tidied.
func WithRaw(game table.Game, sheet table.Sheet, key, value string) (table.Sheet, error) {
	if !json.Valid([]byte(value)) {
		return nil, refusal.Newf("The value of %.60s%s is not valid JSON.", key, rawMark)
	}
	all := membersOf(sheet)
	all[key] = json.RawMessage(value)
	return all.sheet(game)
}

// keyOf returns the key of a character file that a label is, or starts with.
func keyOf(sheet table.Sheet, label string) (key string, found bool) {
	first, _, _ := strings.Cut(label, " ")
	for _, member := range reflect.VisibleFields(reflect.TypeOf(sheet).Elem()) {
		key, _, _ := strings.Cut(member.Tag.Get("json"), ",")
		if names.Fold(key) != "" && (names.Same(key, label) || (isNoWord(key) && strings.EqualFold(key, first))) {
			return key, true
		}
	}
	return "", false
}

// isNoWord reports whether a key is unlike the start of a skill's name, as fetch_spent and belongings are, and worship is not.
func isNoWord(key string) bool { return strings.Contains(key, "_") || strings.HasSuffix(key, "s") }

// errKey refuses a label that starts with a key, and says how that part of a sheet is written.
func errKey(sheet table.Sheet, key string) error {
	if field := vocabularyOf(sheet).field(key); field.List {
		return refusal.Newf("I cannot read that as an entry of %[1]s. Give one by its full name and its new figure, "+
			"or the whole list after a colon, as in %[1]s: %.200s", field.Name, cmp.Or(field.Value, table.None))
	}
	return refusal.Newf("%[1]s is a key of character files, not a skill. "+
		"Put it in a TOML file or, as the GM, in /character set field:%[1]s%[2]s value:…", key, rawMark)
}
