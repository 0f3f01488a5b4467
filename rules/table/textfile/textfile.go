// Package textfile turns the bytes of a user's file into text, for every importer.
package textfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"lawspeaker/rules/refusal"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads UTF-8, UTF-16 with its mark, or Windows-1252. The text has composed accents, and \n ends its lines.
func Decode(file []byte) (string, error) {
	// The library looks at one kilobyte, less its last character, so it is shown the one where plain ASCII ends.
	sample := slices.Concat(bytes.TrimLeftFunc(file, func(r rune) bool { return r < utf8.RuneSelf }), []byte("\n"))
	encoding, _, _ := charset.DetermineEncoding(sample, "")
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(encoding.NewDecoder()), runes.ReplaceIllFormed(), norm.NFC), file)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return "", refusal.Newf("That file is not plain text: it holds NUL bytes. Save it as UTF-8; from a spreadsheet, choose CSV.")
	}
	return lineEnds.Replace(string(text)), nil
}
