package sheetfile

import "lawspeaker/rules/table"

// Decode reads TOML or JSON without tidying it.
func Decode(game table.Game, file []byte, format Format) (table.Sheet, error) {
	if format == TOML {
		return readNested(game, string(file), decodeTOML)
	}
	return readNested(game, string(file), decodeJSON)
}
