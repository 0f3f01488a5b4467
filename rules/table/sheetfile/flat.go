package sheetfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	// maxValues bounds a file's keys, filled cells or pieces of text, before any is looked up.
	maxValues = 2000
	// maxEntries bounds the lines of a sheet that a flat file gives, with its notes.
	maxEntries = 600
	maxWhole   = 40
	maxNamed   = 10
	// shortLabel is too short to be taken for a slip in another kind of line: Axe is not Age, nor Love Move.
	shortLabel = 4
)

var errTooLong = refusal.Newf("That is too long for one character: I read up to %d cells or keys, and %d entries of a table or list.",
	maxValues, maxEntries)

// An Entry is one label with its value. Without a label, it is something that was not understood.
type Entry struct {
	Label, Value string
	line         int
	// cause says why it was not understood, if there is more to say than that.
	cause string
	// dashed has a dash before its number, which parts it from the label in a list, but could be a minus in an edit.
	dashed bool
	// amends is one entry of a list, and says nothing of the others.
	amends bool
}

func (e Entry) quote() string {
	return fmt.Sprintf("Line %d (%.60s)", e.line, strings.TrimSpace(e.Label+" "+e.Value))
}

// A reading is the state of one import.
type reading struct {
	game  table.Game
	sheet table.Sheet
	skip  bool
	// title is a first line that could be the character's name.
	title string
	notes []string
	// unlisted are the names in typed text that were taken for new skills.
	unlisted []string
}

// apply fills the sheet. Find decides how far labels are forgiven.
func (r *reading) apply(entries []Entry, find func(table.Sheet, string) (table.Field, error)) error {
	// Whole members go first, so that a line edited by hand beside one counts.
	var whole, plain []Entry
	for _, entry := range entries {
		if _, raw := RawKey(entry.Label); raw {
			whole = append(whole, entry)
		} else {
			plain = append(plain, entry)
		}
	}
	if len(entries)+len(r.notes) > maxEntries || len(whole) > maxWhole {
		return errTooLong
	}
	editable(r.sheet)
	var unread []string
	seen := map[string]Entry{}
	for _, entry := range slices.Concat(whole, InOrder(r.sheet, plain)) {
		if err := r.take(entry, find, seen); err != nil {
			unread = append(unread, fmt.Sprintf("%s: %v", entry.quote(), err))
		}
	}
	if len(unread) > 0 && !r.skip {
		return refusal.Newf("Nothing was imported. Mend these lines, or add skip:true to leave them out:\n%s", FirstFew(unread))
	}
	for _, line := range unread {
		r.notes = append(r.notes, "Left out: "+line)
	}
	r.restore(whole)
	return nil
}

// restore puts back the whole members that setting a field has disturbed, unless that would undo the field.
func (r *reading) restore(whole []Entry) {
	for _, entry := range whole {
		key, _ := RawKey(entry.Label)
		if sheet, err := WithRaw(r.game, r.sheet, key, entry.Value); err == nil && len(changesTo(r.sheet, sheet)) == 0 {
			r.sheet = sheet
		}
	}
}

func (r *reading) take(entry Entry, find func(table.Sheet, string) (table.Field, error), seen map[string]Entry) error {
	if entry.Label == "" {
		return refusal.Newf("%s", cmp.Or(entry.cause, "I expected a name and then its value, as in Hide 17."))
	}
	if key, raw := RawKey(entry.Label); raw {
		sheet, err := WithRaw(r.game, r.sheet, key, entry.Value)
		if err == nil {
			r.sheet = sheet
		}
		return err
	}
	field, err := find(r.sheet, evenCase(narrow(entry.Label)))
	if err != nil {
		return err
	}
	entry.Value, err = r.valueFor(field, entry)
	if err != nil {
		return err
	}
	earlier, twice := seen[field.Name]
	switch {
	case twice && field.List:
		entry.Value = earlier.Value + ", " + entry.Value
	case twice && earlier.Value != entry.Value:
		return refusal.Newf("%s is already %.60s, on line %d. Keep one.", field.Name, earlier.Value, earlier.line)
	}
	if entry.Value != field.Value {
		if err := field.Set(entry.Value); err != nil {
			// A field may be left half set by a value that it refuses.
			_ = field.Set(field.Value)
			return err
		}
	}
	seen[field.Name] = entry
	return nil
}

// valueFor spells an entry's number as a field reads it, and refuses one that may mean something else.
func (r *reading) valueFor(field table.Field, entry Entry) (string, error) {
	switch {
	case field.Name == table.NameField || field.List || entry.Value == field.Value:
		return entry.Value, nil
	case entry.isPercentage(field) && !isSkill(r.sheet, field):
		return "", errPercentage(field)
	case strings.HasPrefix(entry.Value, "+") && field.Value == "" && field.Implied != nil && field.Implied() > 0:
		return "", refusal.Newf("that could be its level, or a bonus to its base of %d. Give the whole level.", field.Implied())
	default:
		return plainNumber(narrow(entry.Value)), nil
	}
}

// forgiving matches a typed label to the game's own names, and notes the result. It never takes one of the sheet's new
// skills for another.
func (r *reading) forgiving(sheet table.Sheet, label string) (table.Field, error) {
	blank := r.game.NewSheet()
	if table.ListsSkill(r.game, label) {
		return table.FieldNamed(sheet, label)
	}
	meant, err := table.FindField(blank, label)
	if err == nil && len(label) <= shortLabel && !isSkill(blank, meant) {
		meant, err = table.FieldNamed(blank, label)
	}
	if err != nil {
		return table.Field{}, err
	}
	unlisted := isUnlisted(blank, meant) && !table.IsOfKnownKind(meant.Name)
	if key, isKey := keyOf(blank, label); isKey && isNoWord(key) && unlisted {
		return table.Field{}, errKey(sheet, key)
	}
	if !table.IsCharacteristic(sheet, label) && !names.Same(meant.Name, label) {
		r.notes = append(r.notes, fmt.Sprintf("I read \"%s\" as %s.", label, meant.Name))
	}
	if unlisted {
		r.unlisted = append(r.unlisted, meant.Name)
	}
	return table.FieldNamed(sheet, meant.Name)
}

// isUnlisted reports whether a field is a skill that the game does not have as standard.
func isUnlisted(sheet table.Sheet, field table.Field) bool {
	return isSkill(sheet, field) && !slices.Contains(sheet.StandardSkills(), table.BaseSkill(field.Name))
}

// FirstFew joins as many lines as a reply has room for, and counts the rest.
func FirstFew(lines []string) string {
	if more := len(lines) - maxNamed; more > 0 {
		lines = append(lines[:maxNamed:maxNamed], fmt.Sprintf("… and %d more.", more))
	}
	return strings.Join(lines, "\n")
}
