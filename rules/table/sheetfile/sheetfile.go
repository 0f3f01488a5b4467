// Package sheetfile reads character files.
package sheetfile

import (
	"bytes"
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Read fills a blank sheet from a TOML file, and checks it.
func Read(file []byte, sheet table.Sheet) error {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), file)
	if err != nil {
		return refusal.Newf("That file is not text. Save it as UTF-8.")
	}
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(sheet); err != nil {
		return explainTOML(err, string(text))
	}
	return table.Tidy(sheet)
}

func explainTOML(err error, text string) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		line, _ := first.Position()
		return refusal.Newf("Line %d: a sheet has no \"%.60s\". Skills go under [skills], and characteristics under [characteristics].",
			line, strings.Join(first.Key(), "."))
	}
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.HasPrefix(cause, "cannot ") {
		cause = "the value is of the wrong kind. Numbers are whole and bare, words go in quotes, and lists in [ ]"
	}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := mistake.Position()
		lines := strings.Split(text, "\n")
		return refusal.Newf("Line %d (%.60s): %.200s.", line, strings.TrimSpace(lines[min(line, len(lines))-1]), cause)
	}
	return refusal.Newf("That file is not a character in TOML: %.200s.", cause)
}
