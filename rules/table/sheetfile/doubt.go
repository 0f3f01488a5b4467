package sheetfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// A Doubt is a part of a source that could not be read.
type Doubt struct {
	Line        int
	Text, Cause string
	// Readings are what it may mean, each as a line that can be read.
	Readings []string
}

func (d Doubt) String() string { return fmt.Sprintf("Line %d (%.60s): %s", d.Line, d.Text, d.Cause) }

// An Answer settles the Doubt of the same Line and Text. With neither Keep nor Instead, that is left out.
type Answer struct {
	Line int    `json:"line"`
	Text string `json:"text"`
	// Keep puts it in the sheet's notes.
	Keep    bool   `json:"keep,omitempty"`
	Instead string `json:"instead,omitempty"`
}

// doubt settles an entry that could not be read as the user has said, or else asks.
func (r *reading) doubt(entry Entry, cause error) {
	doubt := Doubt{Line: entry.line, Text: entry.text(), Cause: cause.Error()}
	answer, answered := r.takeAnswer(doubt)
	switch {
	case answer.Instead != "":
		for _, meant := range r.known.paragraph(answer.Instead) {
			meant.line, meant.overrules = entry.line, true
			r.read(meant)
		}
	case answer.Keep || (!answered && r.source.KeepAll):
		r.keep(entry.Label, entry.Value)
	case answered || r.source.Skip:
		r.notes = append(r.notes, "Left out: "+doubt.String())
	default:
		// Only the first is asked about, so the others need no readings yet.
		if len(r.doubts) == 0 {
			doubt.Readings = r.readings(entry)
		}
		r.doubts = append(r.doubts, doubt)
	}
}

// takeAnswer uses an answer up, so that a line which is typed again just as badly is asked about again.
func (r *reading) takeAnswer(doubt Doubt) (answer Answer, found bool) {
	at := slices.IndexFunc(r.answers, func(each Answer) bool { return each.Line == doubt.Line && each.Text == doubt.Text })
	if at < 0 {
		return Answer{}, false
	}
	answer = r.answers[at]
	r.answers = slices.Delete(r.answers, at, at+1)
	return answer, true
}

const maxReadings = 4

var (
	digits     = regexp.MustCompile(`\d+`)
	firstWords = regexp.MustCompile(`\pL[\pL' ]*(?:\([\pL' ]+\))?`)
)

// readings pair the entry's first words with each of its numbers, where a sheet would take that.
func (r *reading) readings(entry Entry) (lines []string) {
	label := strings.TrimSpace(firstWords.FindString(entry.text()))
	field, err := table.FindField(editable(r.game.NewSheet()), evenCase(r.known.usual(label)))
	if err != nil || field.List {
		return nil
	}
	for _, number := range digits.FindAllString(entry.text(), maxReadings) {
		if line := field.Name + " " + number; field.Set(number) == nil && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}
