package sheetfile

import (
	"regexp"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/textfile"
)

var (
	keyMark         = regexp.MustCompile(`(?m)[=:]|^\s*\[`)
	quotedOrComment = regexp.MustCompile(textfile.Quoted + `|'[^'\n]*'|#.*`)
)

func readNested(game table.Game, text string, decode func(string, table.Sheet) error) (table.Sheet, error) {
	switch structure := quotedOrComment.ReplaceAllString(text, ""); {
	case nesting(structure) > table.MaxNesting:
		return nil, table.ErrTooDeep
	case len(keyMark.FindAllStringIndex(structure, mostValues+1)) > mostValues:
		return nil, errTooLong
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
