// Package textfile turns the bytes of a user's file into text, for every importer.
package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"lawspeaker/rules/refusal"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads UTF-8, UTF-16 with its mark, or Windows-1252. The text has composed accents, and \n ends its lines.
func Decode(file []byte) (string, error) {
	encoding := unicode.UTF8
	if !isUTF8(file) {
		encoding = charmap.Windows1252
	}
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(encoding.NewDecoder()), runes.ReplaceIllFormed(), norm.NFC), file)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return "", refusal.Newf("That file is not plain text: it holds NUL bytes. Save it as UTF-8; from a spreadsheet, choose CSV.")
	}
	return lineEnds.Replace(string(text)), nil
}

// isUTF8 goes by the first kilobyte after plain ASCII ends, so that one damaged character further on spoils only itself.
func isUTF8(file []byte) bool {
	sample := bytes.TrimLeftFunc(file, func(r rune) bool { return r < utf8.RuneSelf })
	end := min(len(sample), 1024)
	for end < len(sample) && !utf8.RuneStart(sample[end]) {
		end++
	}
	return utf8.Valid(sample[:end])
}
