package sheetfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// usualAsides are what sheets of any game have, with a figure that is no skill.
var usualAsides = []string{
	table.NotesField, "Note", "Player", "Height", "Weight", "Born", "Sex", "Gender", "Treasure", "Possessions", "Tactics",
}

// isAside reports whether a label, whatever its speciality, is that of something for the sheet's notes.
func (v vocabulary) isAside(label string) bool {
	_, listed := names.Exact(table.BaseSkill(label), v.asides)
	return listed && (!v.has(label) || names.Same(label, table.NotesField))
}

// keep sets something aside for the sheet's notes.
func (r *reading) keep(label, value string) {
	if names.Same(label, table.NotesField) {
		label = ""
	}
	r.kept = append(r.kept, table.Line{Label: label, Value: strings.TrimRight(names.Spaced(value), ".;, ")})
}

// writeNotes puts what was kept on the sheet, and names it.
func (r *reading) writeNotes() {
	notes := &r.sheet.Core().Notes
	var named, lost []string
	for at, line := range r.kept {
		more := ". " + prose.Join(": ", line.Label, line.Value)
		if at > 0 && line.Label != "" && line.Label == r.kept[at-1].Label {
			more = ", " + line.Value
		}
		name := line.Label
		// What a list has no place for is named itself.
		if name == "" || r.known.field(name).List {
			name = opening(line.Value)
		}
		if utf8.RuneCountInString(*notes+more) > table.MaxNotes {
			lost = append(lost, name)
			continue
		}
		*notes, named = strings.TrimPrefix(*notes+more, ". "), append(named, name)
	}
	r.remarkOn("Kept in the sheet's notes", named)
	r.remarkOn(fmt.Sprintf("Left out, since the notes hold %d characters", table.MaxNotes), lost)
}

func opening(text string) string {
	const most = 4
	words := strings.Fields(text)
	return strings.Join(words[:min(len(words), most)], " ") + prose.If(len(words) > most, "…")
}

func (r *reading) remarkOn(what string, all []string) {
	if len(all) > 0 {
		r.notes = append(r.notes, fmt.Sprintf("%s: %.400s.", what, strings.Join(slices.Compact(all), ", ")))
	}
}
