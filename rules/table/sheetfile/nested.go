package sheetfile

import (
	"regexp"
	"strings"

	"lawspeaker/rules/table"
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
