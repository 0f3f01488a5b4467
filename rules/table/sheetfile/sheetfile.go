// Package sheetfile reads and writes characters as TOML, JSON and CSV. It also reads workbooks, typed text and stat blocks.
package sheetfile

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"lawspeaker/rules/prose"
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
	File    string `json:"file,omitempty"`
	Content []byte `json:"content"`
	// Name replaces the character's own. Fallback serves if they have none.
	Name     string `json:"name,omitempty"`
	Fallback string `json:"fallback"`
	// Skip leaves out the lines that are not understood, and KeepAll puts them in the notes. Otherwise each needs an Answer.
	Skip    bool     `json:"skip,omitempty"`
	KeepAll bool     `json:"keep_all,omitempty"`
	Answers []Answer `json:"answers,omitempty"`
}

// Imported is what a source has been read as.
type Imported struct {
	// Sheet is checked, and lacks whatever is in Doubts.
	Sheet table.Sheet
	// Notes say what was passed over, or taken for something else.
	Notes  []string
	Doubts []Doubt

	reader table.BlockReader
	dice   map[table.Characteristic]string
}

// Creature returns the sheet as an entry of the game's bestiary, if that has any.
func (i Imported) Creature(name string) (table.Shelved, error) {
	if i.reader == nil {
		return nil, refusal.Newf("This game cannot make a creature of a sheet. Use /campaign homebrew.")
	}
	return i.reader.Creature(name, i.Sheet, i.dice), nil
}

// NeedsSpecies reports whether some figures of the source can be played only through its Creature.
func (i Imported) NeedsSpecies() bool { return i.reader != nil && i.reader.NeedsSpecies() }

// Import reads a source that Flatten has returned.
func Import(game table.Game, source Source) (Imported, error) {
	text, err := decode(source)
	switch {
	case err != nil:
		return Imported{}, err
	case len(source.Content) > maxText:
		return Imported{}, refusal.Newf("That is too long for one character: I read up to %d KiB of text.", maxText>>10)
	case len(source.Answers) > maxEntries:
		return Imported{}, errTooLong
	}
	r := newReading(game, source)
	switch formatOf(source.File, text) {
	case TOML:
		r.sheet, err = readNested(game, text, decodeTOML)
	case JSON:
		r.sheet, err = readNested(game, text, decodeJSON)
	default:
		err = r.readFlat(text)
	}
	if err != nil {
		return Imported{}, err
	}
	basics := r.sheet.Core()
	if basics.Name == "" && len(basics.Skills)+len(basics.Characteristics) == 0 {
		return Imported{}, refusal.Newf("%s", prose.Join("\n", FirstFew(prose.Strings(r.doubts)),
			"I found no character in that. A sheet can be as short as: Name: Priscus, STR 12, Hide 17."))
	}
	basics.Name = cmp.Or(source.Name, basics.Name)
	if basics.Name == "" {
		basics.Name = cmp.Or(r.title, source.Fallback)
		r.notes = append(r.notes, "No name was given, so I took "+basics.Name+". To change it: /character set field:name value:…")
	}
	return Imported{Sheet: r.sheet, Notes: r.notes, Doubts: r.doubts, reader: r.reader, dice: r.dice}, table.Tidy(r.sheet)
}

func decode(source Source) (string, error) {
	text, err := textfile.Decode(source.Content)
	if err != nil && formatOf(source.File, "") == CSV {
		return "", refusal.Newf("%v Excel's plain CSV does not say which encoding it has: "+
			"send the workbook itself, as .xlsx, or choose CSV UTF-8.", err)
	}
	return textfile.Unfenced(text), err
}

// typeset undoes the hard spaces and ligatures that come with text from a page.
var typeset = strings.NewReplacer("\u00a0", " ", "\u2009", " ", "ﬁ", "fi", "ﬂ", "fl", "ﬀ", "ff")

// readFlat reads a table or typed text, either of which may be a stat block.
func (r *reading) readFlat(text string) error {
	var lifted []table.Line
	if !r.isExport {
		text = typeset.Replace(text)
		if r.reader != nil {
			text, lifted = r.reader.Lift(text)
		}
		text = r.averageDice(text)
	}
	r.isBlock = len(lifted) > 0
	read := r.readText
	if formatOf(r.source.File, "") == CSV || (!r.isBlock && isTable(text)) {
		read = r.readTable
	}
	entries, err := read(text)
	if err != nil {
		return err
	}
	for _, line := range lifted {
		entries = append(entries, Entry{Label: line.Label, Value: line.Value, line: line.Number})
	}
	return r.apply(entries)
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
	default:
		return Text
	}
}
