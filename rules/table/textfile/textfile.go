// Package textfile turns the bytes of a user's file into text, for every importer.
package textfile

import (
	"regexp"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"lawspeaker/rules/refusal"
)

const advice = "Save it as UTF-8."

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads UTF-8, or UTF-16 with its mark. Other encodings cannot be told from each other, and are refused.
// The text has composed accents, and \n ends its lines.
func Decode(file []byte) (string, error) {
	read, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), file)
	text := lineEnds.Replace(norm.NFC.String(string(read)))
	isBinary := strings.Contains(text, "\x00")
	// Text can start as a picture does, with BM or GIF89a, so only what cannot be read is asked for its kind.
	if err == nil && !isBinary && !strings.HasPrefix(text, "%PDF-") {
		return text, nil
	}
	switch kind := mimetype.Detect(file); {
	case kind.Extension() != "" && !isText(kind):
		return "", refusal.Newf("That is %s, which I cannot read. Copy its text, and paste that or send it as a .txt file.", called(kind))
	case isBinary:
		return "", refusal.Newf("That file is not plain text: it holds NUL bytes. %s", advice)
	default:
		return "", refusal.Newf("Line %d has a letter in an encoding other than UTF-8. %s", 1+strings.Count(text, "\n"), advice)
	}
}

func isText(kind *mimetype.MIME) bool {
	return kind != nil && (kind.Is("text/plain") || isText(kind.Parent()))
}

func called(kind *mimetype.MIME) string {
	switch {
	case strings.HasPrefix(kind.String(), "image/"):
		return "a picture"
	case kind.Is("application/pdf"):
		return "a PDF"
	default:
		return "a file of the kind " + kind.Extension()
	}
}

// Quoted is the pattern of a string in double quotes.
const Quoted = `"(?:\\.|[^"\\\n])*"`

// Unfenced blanks the lines of backticks that text brings from a chat.
var Unfenced = Replacing("(?m)^[ \t]*```\\w*[ \t]*$", "")

// mendings undo what phones, word processors and other programs do to a file. None moves a line.
// Each is applied only to text that still fails without it, so that a valid file is read as it is.
var mendings = []func(string) string{
	Unfenced,
	straighten,
	Replacing(`‘([^"\n]*?)’([ \t]*(?:[,:=\]}#\n]|$))`, `"$1"$2`),
	Replacing(`(?m)^[ \t]*//.*$|,(\s*[}\]])`, `$1`),
	Replacing(`([=:]\s*)(?:"(\d+)"|(\d+)\.0{1,2}\b)`, `$1$2$3`),
}

var quotedOrTypeset = regexp.MustCompile(Quoted + `|[“”„\x{a0}]`)

// Mending decodes TOML or JSON and, while that fails, tries again with one more of the usual accidents undone.
func Mending(text string, decode func(text string) error) error {
	err := decode(text)
	for _, mend := range mendings {
		if err == nil {
			break
		}
		if mended := mend(text); mended != text {
			text, err = mended, decode(mended)
		}
	}
	return err
}

// straighten leaves alone the curly quotes and hard spaces inside a string.
func straighten(text string) string {
	return quotedOrTypeset.ReplaceAllStringFunc(text, func(found string) string {
		switch {
		case found[0] == '"':
			return found
		case found == "\u00a0":
			return " "
		default:
			return `"`
		}
	})
}

func Replacing(pattern, with string) func(string) string {
	compiled := regexp.MustCompile(pattern)
	return func(text string) string { return compiled.ReplaceAllString(text, with) }
}
