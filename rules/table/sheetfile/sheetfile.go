// Package sheetfile reads and writes characters as TOML, JSON, CSV and typed text.
package sheetfile

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/textfile"
)

// A Format is a kind of character file, and its extension.
type Format string

// The formats. Text is only read.
const (
	TOML Format = "toml"
	JSON Format = "json"
	CSV  Format = "csv"
	Text Format = "txt"
)

// A Source is a character as a user hands it in.
type Source struct {
	// File is the file's name, if it has one.
	File    string
	Content []byte
	// Name replaces the character's own. Fallback serves if they have none.
	Name, Fallback string
	// Skip turns the lines that are not understood from a refusal into notes.
	Skip bool
}

// Read returns the checked sheet in a source, with notes on whatever it passed over or took for something else.
func Read(game table.Game, source Source) (table.Sheet, []string, error) {
	text, err := textfile.Decode(source.Content)
	if err != nil {
		return nil, nil, err
	}
	text = textfile.Unfenced(text)
	r := &reading{game: game, sheet: game.NewSheet(), skip: source.Skip}
	switch formatOf(source.File, text) {
	case TOML:
		r.sheet, err = readNested(game, text, decodeTOML)
	case JSON:
		r.sheet, err = readNested(game, text, decodeJSON)
	case CSV:
		err = r.readTable(text)
	default:
		err = r.readText(text)
	}
	if err != nil {
		return nil, nil, err
	}
	basics := r.sheet.Core()
	if basics.Name == "" && len(basics.Skills)+len(basics.Characteristics) == 0 {
		return nil, nil, refusal.Newf("I found no character in that. A sheet can be as short as: Name: Priscus, STR 12, Hide 17.")
	}
	basics.Name = cmp.Or(source.Name, basics.Name)
	if basics.Name == "" {
		basics.Name = cmp.Or(r.title, source.Fallback)
		r.notes = append(r.notes, "No name was given, so I took "+basics.Name+". To change it: /character set field:name value:…")
	}
	return r.sheet, r.notes, table.Tidy(r.sheet)
}

var (
	startsJSON = regexp.MustCompile(`^(\s*//.*\n)*\s*(\[\s*)?\{`)
	// Only TOML has a quoted name, a table on one line, or a key under a heading in brackets.
	marksTOML = regexp.MustCompile(`(?mi)^\s*(name\s*=\s*["'“‘][^,\n]*$|\w+\s*=\s*[{\[]|\[[a-z]+\]\s*\n.*=)`)
)

// formatOf trusts the content before the extension, since people rename files and paste anything.
func formatOf(file, text string) Format {
	extension := Format(strings.ToLower(strings.TrimPrefix(path.Ext(file), ".")))
	switch {
	case startsJSON.MatchString(text):
		return JSON
	case extension == CSV || extension == "tsv":
		return CSV
	case extension == TOML || marksTOML.MatchString(text):
		return TOML
	case extension == JSON:
		return JSON
	case isTable(text):
		return CSV
	default:
		return Text
	}
}
