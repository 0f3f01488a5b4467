// Package textfile turns the bytes of a user's file into text, for every importer.
package textfile

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"lawspeaker/rules/refusal"
)

const advice = "Save the file as UTF-8; from a spreadsheet, choose CSV UTF-8."

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads UTF-8, or UTF-16 with its mark. Other encodings cannot be told from each other, and are refused.
// The text has composed accents, and \n ends its lines.
func Decode(file []byte) (string, error) {
	read, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), file)
	text := lineEnds.Replace(norm.NFC.String(string(read)))
	switch {
	case strings.Contains(text, "\x00"):
		return "", refusal.Newf("That file is not plain text: it holds NUL bytes. %s", advice)
	case err != nil:
		return "", refusal.Newf("Line %d has a letter in an encoding other than UTF-8. %s", 1+strings.Count(text, "\n"), advice)
	}
	return text, nil
}
