package sheetfile

import (
	"bytes"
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
	// typed has a label that may be a prefix or a slip. overrules takes the place of an earlier entry of its label.
	typed, overrules bool
}

func (e Entry) text() string { return strings.TrimSpace(e.Label + " " + e.Value) }

func (e Entry) quote() string { return fmt.Sprintf("Line %d (%.60s)", e.line, e.text()) }

// A reading is the state of one import.
type reading struct {
	game   table.Game
	source Source
	known  vocabulary
	// reader is nil in a game that has no dialect.
	reader table.BlockReader
	// isExport is a CSV as Write gives it, and isBlock a source with some of the game's own tables.
	isExport, isBlock bool

	sheet table.Sheet
	// title is a first line that could be the character's name.
	title string
	dice  map[table.Characteristic]string
	seen  map[string]Entry
	kept  []table.Line
	// unlisted are the names in typed text that were taken for new skills.
	notes, unlisted []string
	doubts          []Doubt
	answers         []Answer
}

func newReading(game table.Game, source Source) *reading {
	r := &reading{
		game: game, source: source, sheet: editable(game.NewSheet()), isExport: bytes.HasPrefix(source.Content, []byte(exportStart)),
		dice: map[table.Characteristic]string{}, seen: map[string]Entry{}, answers: slices.Clone(source.Answers),
	}
	dialect := game.Features().Dialect
	r.known = vocabularyOf(r.sheet)
	r.known.asides = slices.Concat(usualAsides, dialect.Asides)
	if dialect.NewReader != nil {
		r.reader = dialect.NewReader(game.Own())
	}
	return r
}

// apply fills the sheet.
func (r *reading) apply(entries []Entry) error {
	// Whole members go first, so that a line edited by hand beside one counts.
	var whole, species, plain []Entry
	for _, entry := range entries {
		switch _, raw := RawKey(entry.Label); {
		case raw:
			whole = append(whole, entry)
		case names.Same(r.known.usual(entry.Label), table.SpeciesField):
			species = append(species, entry)
		default:
			plain = append(plain, entry)
		}
	}
	if len(entries)+len(r.notes) > maxEntries || len(whole) > maxWhole {
		return errTooLong
	}
	for _, entry := range slices.Concat(whole, species, InOrder(r.sheet, plain)) {
		r.read(entry)
	}
	if r.reader != nil {
		r.follow(r.reader.Close(r.sheet), Entry{})
	}
	r.restore(whole)
	r.remarkOn("Taken for new skills", r.unlisted)
	r.writeNotes()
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

func (r *reading) take(entry Entry) error {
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
	field, err := r.find(entry)
	if err != nil {
		return err
	}
	entry.Value, err = r.valueFor(field, entry)
	if err != nil {
		return err
	}
	earlier, twice := r.seen[field.Name]
	switch {
	case twice && field.List:
		entry.Value = earlier.Value + ", " + entry.Value
	case twice && earlier.Value != entry.Value && !entry.overrules:
		return refusal.Newf("%s is already %.60s, on line %d. Keep one.", field.Name, earlier.Value, earlier.line)
	}
	if entry.Value != field.Value {
		if err := field.Set(entry.Value); err != nil {
			// A field may be left half set by a value that it refuses.
			_ = field.Set(field.Value)
			return err
		}
	}
	r.seen[field.Name] = entry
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

func (r *reading) find(entry Entry) (table.Field, error) {
	label := evenCase(narrow(entry.Label))
	if !entry.typed || table.ListsSkill(r.game, label) {
		return table.FieldNamed(r.sheet, label)
	}
	return r.forgiving(label, strings.HasSuffix(entry.Value, "%"))
}

// forgiving matches a typed label to the game's own names, and notes the result. It never takes one of the sheet's new
// skills for another.
func (r *reading) forgiving(label string, isPercentage bool) (table.Field, error) {
	sheet, blank := r.sheet, r.game.NewSheet()
	meant, err := table.FindField(blank, label)
	// A percentage is a skill's, so Battle 40% is not the start of Battle Magic.
	if (err == nil && len(label) <= shortLabel && !isSkill(blank, meant)) || (isPercentage && (err != nil || !isSkill(blank, meant))) {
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
