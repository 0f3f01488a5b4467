package sheetfile

import (
	"errors"
	"regexp"
	"strings"
	"unicode"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	// These match a whole entry.
	figureFirst   = regexp.MustCompile(`^(` + typedNumber + `)\s*(\pL[\pL ]*)$`)
	figureRemark  = regexp.MustCompile(`^([^\d({]+(?:\([^\d()]+\))?)[\s:]*(\d+%?)\s*[({].*[)}]$`)
	noValue       = regexp.MustCompile(`^(?i)(?:[-–—]+|n/a)$`)
	pointGrouping = regexp.MustCompile(`^[1-9]\d{0,2}(?:\.\d{3})+$`)
)

// read puts one entry on the sheet, in its notes, or among the doubts.
func (r *reading) read(entry Entry) {
	// In an export, a name with a number is that of a field or a skill, whatever else it could be.
	if _, raw := RawKey(entry.Label); raw || entry.cause != "" || (r.isExport && (isNumber(entry.Value) || r.known.has(entry.Label))) {
		r.takeOrDoubt(entry)
		return
	}
	entry = r.respelled(entry)
	if entry.Label != table.NameField && noValue.MatchString(entry.Value) {
		r.notes = append(r.notes, entry.quote()+" has no value, and is passed over.")
		return
	}
	translation, err := r.translate(entry)
	switch {
	case err != nil:
		r.doubt(entry, err)
	case translation != nil:
		r.follow(*translation, entry)
	case r.hasNoPlace(entry):
		r.keep(entry.Label, entry.Value)
	default:
		r.takeOrDoubt(entry)
	}
}

// respelled turns "250 sp" round, and gives a label and a sum of money their usual spelling.
func (r *reading) respelled(entry Entry) Entry {
	if found := figureFirst.FindStringSubmatch(entry.Value); entry.Label == "" && found != nil && r.known.isUnit(found[2]) {
		entry.Label, entry.Value = found[2], found[1]
	}
	if label, isDashed := strings.CutSuffix(entry.Value, " -"); entry.Label == "" && isDashed && r.known.has(label) {
		entry.Label, entry.Value = label, "-"
	}
	entry.Label = r.known.usual(entry.Label)
	if !names.Same(entry.Label, r.game.Features().Dialect.Money) {
		return entry
	}
	if found := figureFirst.FindStringSubmatch(entry.Value); found != nil && names.Same(r.known.usual(found[2]), entry.Label) {
		entry.Value = found[1]
	}
	if pointGrouping.MatchString(entry.Value) {
		whole := strings.ReplaceAll(entry.Value, ".", "")
		r.notes = append(r.notes, "I read "+entry.Value+" as "+whole+".")
		entry.Value = whole
	}
	return entry
}

func (r *reading) translate(entry Entry) (*table.Translation, error) {
	if r.reader == nil {
		return nil, nil
	}
	return r.reader.Translate(r.sheet, table.Line{Number: entry.line, Label: entry.Label, Value: entry.Value})
}

func (r *reading) follow(translation table.Translation, from Entry) {
	r.notes = append(r.notes, translation.Remarks...)
	for _, line := range translation.Lines {
		r.takeOrDoubt(Entry{Label: line.Label, Value: line.Value, line: from.line, overrules: from.overrules})
	}
	for _, line := range translation.Kept {
		r.keep(line.Label, line.Value)
	}
}

// hasNoPlace reports words under a label that is no field's. With no label at all, words are a doubt unless a stat block has them.
func (r *reading) hasNoPlace(entry Entry) bool {
	switch {
	case r.known.isAside(entry.Label):
		return true
	case entry.Label == "":
		return r.isBlock && !strings.ContainsFunc(entry.Value, unicode.IsDigit) && !r.known.startsWithLabel(entry.Value)
	case !inWords.MatchString(entry.Value) || table.IsBlank(entry.Value) || r.known.has(entry.Label):
		return false
	}
	blank := r.game.NewSheet()
	_, isKey := keyOf(blank, entry.Label)
	field, err := table.FieldNamed(blank, entry.Label)
	if entry.typed && len(entry.Label) > shortLabel {
		field, err = table.FindField(blank, entry.Label)
	}
	return err != nil || (isUnlisted(blank, field) && !isKey)
}

// takeOrDoubt saves what it can of an entry that its field refuses: a list's other members, or the figure before a remark.
func (r *reading) takeOrDoubt(entry Entry) {
	err := r.take(entry)
	if err == nil {
		return
	}
	isList, members := r.known.field(entry.Label).List, names.Split(entry.Value)
	remarked := figureRemark.FindStringSubmatch(entry.text())
	switch {
	case isList && len(members) > 1:
		for _, member := range members {
			entry.Value = member
			r.takeOrDoubt(entry)
		}
	case isList && errors.Is(err, names.ErrUnknown):
		r.keep(entry.Label, entry.Value)
	case !isList && remarked != nil:
		r.keep("", entry.text())
		entry.Label, entry.Value = strings.Trim(remarked[1], " :"), remarked[2]
		r.read(entry)
	default:
		r.doubt(entry, err)
	}
}
