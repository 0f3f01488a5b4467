package sheetfile

import (
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Decode reads TOML or JSON without tidying it.
func Decode(game table.Game, file []byte, format Format) (table.Sheet, error) {
	if format == TOML {
		return readNested(game, string(file), decodeTOML)
	}
	return readNested(game, string(file), decodeJSON)
}

// Read is a whole import, with its doubts as a refusal.
func Read(game table.Game, source Source) (table.Sheet, []string, error) {
	source, err := Flatten(game, source)
	if err != nil {
		return nil, nil, err
	}
	read, err := Import(game, source)
	if len(read.Doubts) > 0 {
		err = refusal.Newf("%s", FirstFew(prose.Strings(read.Doubts)))
	}
	return read.Sheet, read.Notes, err
}
