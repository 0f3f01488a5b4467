package sheetfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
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

// value is nil for a member that is empty, however that is spelled.
func (m members) value(key string) []byte {
	if slices.Contains([]string{"null", "[]", "{}"}, string(m[key])) {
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
