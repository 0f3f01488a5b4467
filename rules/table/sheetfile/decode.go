package sheetfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/textfile"
)

var (
	keyMark = regexp.MustCompile(`(?m)[=:]|^\s*\[`)
	// zeroCount would be read as a count that was left out, which is 1.
	zeroCount       = regexp.MustCompile(`(?im)(?:^|[{,])\s*"?(count)"?\s*[=:]\s*"?0"?\s*(?:[,}#]|$)`)
	quotedOrComment = regexp.MustCompile(textfile.Quoted + `|'[^'\n]*'|#.*`)
)

func readNested(game table.Game, text string, decode func(string, table.Sheet) error) (table.Sheet, error) {
	switch structure := quotedOrComment.ReplaceAllString(text, ""); {
	case nesting(structure) > table.MaxNesting:
		return nil, table.ErrTooDeep
	case len(keyMark.FindAllStringIndex(structure, maxValues+1)) > maxValues:
		return nil, errTooLong
	}
	if at := zeroCount.FindStringSubmatchIndex(text); at != nil {
		line := 1 + strings.Count(text[:at[2]], "\n")
		return nil, refuseLine(text, line, "a count is at least 1. Leave out an entry of which there are none")
	}
	var sheet table.Sheet
	err := textfile.Mending(text, func(text string) error {
		sheet = game.NewSheet()
		return decode(text, sheet)
	})
	return sheet, err
}

func nesting(structure string) (deepest int) {
	depth := 0
	for _, r := range structure {
		switch r {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(0, depth-1)
		}
		deepest = max(deepest, depth)
	}
	return deepest
}

const (
	wrongKind  = "the value is of the wrong kind. Numbers are whole and bare, words go in quotes, and lists in [ ]"
	whereItems = "Skills go under skills, and characteristics under characteristics."
)

func decodeTOML(text string, sheet table.Sheet) error {
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(sheet)
	if err == nil {
		return nil
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var lines []string
		for _, each := range unknown.Errors {
			line, _ := each.Position()
			lines = append(lines, fmt.Sprintf("Line %d: a sheet has no \"%.60s\".", line, strings.Join(each.Key(), ".")))
		}
		return refusal.Newf("%s\n%s", FirstFew(lines), whereItems)
	}
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.HasPrefix(cause, "cannot ") {
		cause = wrongKind
	}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := mistake.Position()
		return refuseLine(text, line, cause)
	}
	return refusal.Newf("That is not a character in TOML: %.200s.", cause)
}

func decodeJSON(text string, sheet table.Sheet) error {
	var levels struct{ Characteristics, Skills map[string]*int }
	if err := json.Unmarshal([]byte(text), &levels); err != nil {
		return explainJSON(err, text)
	}
	for _, group := range []map[string]*int{levels.Characteristics, levels.Skills} {
		for name, level := range group {
			if level == nil {
				return refusal.Newf("%.60s is null. Give it a whole number, or leave it out.", name)
			}
		}
	}
	if err := table.CheckShape([]byte(text)); err != nil {
		return err
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	return explainJSON(decoder.Decode(sheet), text)
}

func explainJSON(err error, text string) error {
	if err == nil {
		return nil
	}
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:max(0, min(int(offset), len(text))-1)], "\n") }
	if mistake, ok := errors.AsType[*json.SyntaxError](err); ok {
		return refuseLine(text, lineAt(mistake.Offset), mistake.Error())
	}
	if mistake, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mistake.Field == "" {
			return refusal.Newf("That JSON is not one character. A file holds a single object in { }, without [ ] around it.")
		}
		key := mistake.Field[strings.LastIndexByte(mistake.Field, '.')+1:]
		return refuseLine(text, lineAt(mistake.Offset), "in "+strings.ToLower(key)+", "+wrongKind)
	}
	if key, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return refusal.Newf("A sheet has no %.*s. %s", names.MaxLength, key, whereItems)
	}
	return refusal.Newf("That is not a character in JSON: %.200v.", err)
}

func refuseLine(text string, line int, cause string) error {
	lines := strings.Split(text, "\n")
	return refusal.Newf("Line %d (%.60s): %.200s.", line, strings.TrimSpace(lines[max(1, min(line, len(lines)))-1]), cause)
}
