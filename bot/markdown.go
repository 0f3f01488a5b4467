package bot

import (
	"regexp"
	"strings"
	"unicode/utf16"

	"lawspeaker/commands/markup"
)

const (
	maxContent = 2000
	// chunkSize, in bytes, keeps any one piece within a message even if all of it needs escaping.
	chunkSize = 900
)

// width counts UTF-16 units, the larger of the ways in which Discord may count.
func width(text string) int {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// clip cuts plain text to a width.
func clip(text string, most int) string {
	text = markup.Clean(text)
	if width(text) <= most {
		return text
	}
	units := 0
	for at, r := range text {
		units += utf16.RuneLen(r)
		if units >= most {
			return text[:at] + "…"
		}
	}
	return text
}

// paginate turns marked text into Markdown in which nothing else is special, in pages of a given width.
// It breaks between lines where it can.
func (r renderer) paginate(text string, most int) []string {
	var pages []string
	var current strings.Builder
	used := 0
	turn := func(coming int) {
		if used > 0 && used+coming > most {
			pages, used = append(pages, strings.TrimSuffix(current.String(), "\n")), 0
			current.Reset()
		}
	}
	for line := range strings.SplitSeq(text, "\n") {
		pieces, whole := r.piecesOf(line)
		turn(whole)
		for _, piece := range pieces {
			units := width(piece)
			turn(units)
			current.WriteString(piece)
			used += units
		}
		current.WriteByte('\n')
		used++
	}
	return append(pages, strings.TrimSuffix(current.String(), "\n"))
}

// piecesOf renders a line as pieces that can each start a page, and measures them.
func (r renderer) piecesOf(line string) (pieces []string, units int) {
	for _, each := range spansOf(line) {
		// Code is not escaped, so it never grows.
		size := chunkSize
		if each.kind == markup.CodeSpan {
			size *= 2
		}
		for text := each.text; text != ""; {
			var chunk string
			chunk, text = cutChunk(text, size)
			piece := r.renderSpan(each.kind, chunk)
			pieces, units = append(pieces, piece), units+width(piece)
		}
	}
	return pieces, units
}

type span struct {
	kind markup.Kind
	text string
}

// spansOf joins bold spans that touch, since Discord would show the four stars between them.
func spansOf(line string) (spans []span) {
	for kind, text := range markup.Spans(line) {
		if last := len(spans) - 1; kind == markup.BoldSpan && last >= 0 && spans[last].kind == kind {
			spans[last].text += text
		} else {
			spans = append(spans, span{kind: kind, text: text})
		}
	}
	return spans
}

// cutChunk cuts after a space if there is one, and never inside a character.
func cutChunk(text string, size int) (chunk, rest string) {
	if len(text) <= size {
		return text, ""
	}
	chunk = strings.ToValidUTF8(text[:size], "")
	if space := strings.LastIndexByte(chunk, ' '); space > 0 {
		chunk = chunk[:space+1]
	}
	return chunk, text[len(chunk):]
}

func isID(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func (r renderer) renderSpan(kind markup.Kind, text string) string {
	switch {
	case kind == markup.BoldSpan:
		return "**" + escape(text) + "**"
	case kind == markup.CodeSpan:
		return r.renderCode(text)
	case kind == markup.UserSpan && isID(text):
		return "<@" + text + ">"
	case kind == markup.RoleSpan && isID(text):
		return "<@&" + text + ">"
	case kind == markup.ChannelSpan && isID(text):
		return "<#" + text + ">"
	case kind == markup.TimeSpan && isID(text):
		return "<t:" + text + ":F>, <t:" + text + ":R>"
	case kind == markup.RelativeSpan && isID(text):
		return "<t:" + text + ":R>"
	case kind == markup.UserSpan:
		return escape("@" + text)
	default:
		return escape(text)
	}
}

// link stops at anything that could start other markup. Discord takes the rest as it stands, and a backslash would break it.
var link = regexp.MustCompile(`^https?://[\w.][\w.~:/?#@!$&'()+,;=%-]*`)

// escape treats its text as if it began a line, since it may come to begin a page.
func escape(text string) string {
	var escaped strings.Builder
	escaped.Grow(len(text))
	blank, numeral, linkEnd := true, true, 0
	for at, r := range text {
		if r == 'h' && strings.HasPrefix(text[at:], "http") && at >= linkEnd {
			linkEnd = at + len(link.FindString(text[at:]))
		}
		if at >= linkEnd && isMarkup(r, blank, numeral) {
			escaped.WriteByte('\\')
		}
		numeral = numeral && ((blank && r == ' ') || (r >= '0' && r <= '9'))
		blank = blank && r == ' '
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// isMarkup takes whether the line is blank so far, and whether it has at most a number.
func isMarkup(r rune, blank, numeral bool) bool {
	return strings.ContainsRune("\\*_~`|[]<", r) || (blank && strings.ContainsRune(">#-", r)) || (numeral && !blank && r == '.')
}
