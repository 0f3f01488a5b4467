package sheetfile

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"

	"github.com/gabriel-vasile/mimetype"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Limits on a source, in bytes. A workbook and a Foundry actor hold much besides the character.
const (
	MaxFile = 4 << 20
	maxText = 256 << 10
)

var marksActor = regexp.MustCompile(`"system"\s*:\s*\{`)

// Flatten turns a workbook or a Foundry actor into CSV, and leaves any other source as it is.
func Flatten(game table.Game, source Source) (Source, error) {
	rows, err := rowsIn(game, source)
	if err != nil {
		return source, err
	}
	if rows != nil {
		var text bytes.Buffer
		if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
			return source, fmt.Errorf("write CSV: %w", err)
		}
		source.File, source.Content = "."+string(CSV), text.Bytes()
	}
	return source, nil
}

func rowsIn(game table.Game, source Source) ([][]string, error) {
	if mimetype.Detect(source.Content).Extension() == ".xlsx" {
		return readWorkbook(source.Content, vocabularyOf(game.NewSheet()))
	}
	text, err := decode(source)
	if err != nil || !startsJSON.MatchString(text) || !marksActor.MatchString(text) {
		return nil, err
	}
	if read := game.Features().Dialect.Actor; read != nil {
		return read(text)
	}
	return nil, refusal.Newf("That is an actor from Foundry, which I cannot read in a campaign of %s.", game.Title())
}
