package sheetfile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	spacedSign = regexp.MustCompile(`^([+-])\s*=?\s*(\d)`)
	diceValue  = regexp.MustCompile(`^(?i)[+-]?[\s=]*(\d*d\d+(?:[+-]\d+)?)$`)
)

// An Editor changes a sheet by typed entries. It never guesses which line one means.
type Editor struct {
	Game table.Game
	// New takes a name that the sheet and the game lack for a new skill. Without it, such a name is a names.Doubt.
	New bool
}

// Ask returns one question about all the entries whose names are in doubt, if there are any.
func (e Editor) Ask(sheet table.Sheet, entries []Entry) error {
	var doubts []*names.Doubt
	for _, entry := range entries {
		_, err := e.field(sheet, entry)
		if doubt, is := errors.AsType[*names.Doubt](err); is {
			doubts = append(doubts, doubt)
		}
	}
	if len(doubts) == 0 {
		return nil
	}
	// A likely slip goes first, so that it is put right before the rest are added.
	first := doubts[max(0, slices.IndexFunc(doubts, func(doubt *names.Doubt) bool { return len(doubt.Likely) > 0 }))]
	for _, doubt := range doubts {
		if doubt != first {
			first.Others = append(first.Others, doubt.Name)
		}
	}
	return first
}

func (e Editor) Set(sheet table.Sheet, entry Entry) error {
	field, err := e.field(sheet, entry)
	if err != nil {
		return err
	}
	if entry.dashed {
		return refusal.Newf("A dash could be a minus. Write %[1]s -%[2]s to take that off, or %[1]s %[2]s to set it.",
			field.Name, entry.Value)
	}
	if entry.isPercentage(field) && (!e.Game.Features().Percentile || !isSkill(sheet, field)) {
		return errPercentage(field)
	}
	return entry.change(field)
}

func (e Editor) field(sheet table.Sheet, entry Entry) (table.Field, error) {
	label := evenCase(entry.Label)
	if _, learned := sheet.Core().Learned(label); !learned {
		label = evenCase(vocabularyOf(sheet).usual(label))
	}
	if e.New {
		return table.FieldNamed(sheet, label)
	}
	field, err := table.FieldToWrite(e.Game, sheet, label)
	doubt, doubted := errors.AsType[*names.Doubt](err)
	key, isKey := keyOf(sheet, label)
	switch {
	case !doubted:
		return field, err
	case isKey:
		return field, errKey(sheet, key)
	case entry.Value == "" || (table.IsBlank(entry.Value) && len(doubt.Likely) == 0):
		return table.FieldNamed(sheet, label)
	case !table.IsBlank(entry.Value) && !isNumber(entry.plain()):
		// No skill could have this value, so the name cannot be a new one.
		return table.FindField(sheet, label)
	default:
		doubt.Name = entry.Label
		return field, doubt
	}
}

func isSkill(sheet table.Sheet, field table.Field) bool {
	if _, learned := sheet.Core().Skills[field.Name]; learned {
		return true
	}
	return !slices.ContainsFunc(table.Fields(sheet), func(line table.Field) bool { return line.Name == field.Name })
}

func (e Entry) isPercentage(field table.Field) bool {
	return strings.HasSuffix(e.Value, "%") && isNumber(e.plain()) && field.Name != table.NameField && !field.List
}

func errPercentage(field table.Field) error {
	return refusal.Newf("%s is not a percentage. Give the number itself.", field.Name)
}

// plain is the value with its number spelled as a field reads it.
func (e Entry) plain() string {
	return plainNumber(spacedSign.ReplaceAllString(narrow(e.Value), "$1$2"))
}

func (e Entry) change(field table.Field) error {
	switch {
	case field.Name == table.NameField:
		return field.Set(e.Value)
	case e.amends:
		return field.Change("+" + e.plain())
	}
	if found := diceValue.FindStringSubmatch(e.Value); found != nil && !field.List {
		return refusal.Newf("A sheet takes numbers, not dice. Use /roll %s, then give the result, as in %s +4.", found[1], field.Name)
	}
	return field.Change(e.plain())
}

// SetAll changes a new sheet by typed lines, such as "STR 16, Dodge 30". Names are taken as they are written.
func SetAll(sheet table.Sheet, text string) error { return RollAll(sheet, text, nil) }

// RollAll is SetAll that rolls a value such as 3d6. With no source, it refuses one.
func RollAll(sheet table.Sheet, text string, source dice.Source) error {
	if source != nil {
		text = rollCharacteristics(sheet, text, source)
	}
	for _, entry := range InOrder(sheet, Entries(sheet, text)) {
		if found := labelledDice.FindStringSubmatch(entry.Value); entry.Label == "" && found != nil && source != nil {
			entry = entryOf(found[1], found[2])
		}
		if entry.Label == "" {
			return refusal.Newf("I cannot read \"%.60s\". Give each name with its value, as in STR 16, Dodge 30.", entry.Value)
		}
		field, err := table.FieldNamed(sheet, evenCase(usualLabel(entry.Label)))
		if err != nil {
			return err
		}
		if source != nil && !field.List && field.Name != table.NameField {
			entry.Value = rolled(entry.Value, source)
		}
		if err := entry.change(field); err != nil {
			return err
		}
	}
	return nil
}

// InOrder puts characteristics first, since figures such as magic points follow them until they are set.
func InOrder(sheet table.Sheet, entries []Entry) []Entry {
	isFirst := func(entry Entry) bool { return table.IsCharacteristic(sheet, entry.Label) }
	return append(table.Filter(entries, isFirst), slices.DeleteFunc(slices.Clone(entries), isFirst)...)
}
