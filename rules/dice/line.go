package dice

import (
	"regexp"
	"strconv"
	"strings"
)

// A Line is several rolls, a repeated one, or rolls inside a sentence.
type Line struct {
	Parts []Part
	// Around has the words before each part and after the last, if the line is a sentence.
	Around []string
}

// A Part is the notation of one roll, with any comment. Label was written before it.
type Part struct {
	Text, Label string
	Times       int
}

const dieStart = `\d*[dDwW][\d%F(]`

var (
	// "I swing [[2d6[axe] + 1]] at him"
	inline = regexp.MustCompile(`\[\[(.+?\]?)\]\]`)
	// "6#4d6", "6 4d6", "3#(1d6+1)*2"
	repeats    = regexp.MustCompile(`^(\d{1,9})(?:\s*#\s*|\s+)((?:\(*|\{|[a-z]+\()` + dieStart + `.*)`)
	repeatMark = regexp.MustCompile(`^\s*\d+#`)
	// "repeat(4d6k3, 6)"
	repeatCall = regexp.MustCompile(`(?i)^repeat\s*\((.+),\s*(\d{1,9})\s*\)(.*)`)
	// "(Attack) 1d20", "Attack: 1d20"
	leadingLabel = regexp.MustCompile(`^(?:\((\pL[^()]*)\)|(\pL[\pL\d' ]*):)\s*(\d.*|` + dieStart + `.*)`)
	// "1d20 to hit, and 1d8 damage" goes on at its second roll.
	nextRoll   = regexp.MustCompile(`(?:,|\pL\pL\.?\s)\s*(\d+[dD][\d%F])`)
	joiner     = regexp.MustCompile(`(?i)(?:[\s,.]|\b(?:and|then)\b)+$`)
	bracketed  = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}`)
	hasLetters = regexp.MustCompile(`\pL`)
)

// Split takes apart a line that Parse has refused. It reports false if the line is just one roll. The parts are not checked.
func Split(text string) (line Line, isSeveral bool) {
	if len(text) > maxBytes {
		return line, false
	}
	text = strings.TrimSpace(narrowed(text))
	if around := inline.Split(text, -1); len(around) > 1 && hasLetters.MatchString(strings.Join(around, "")) {
		for _, found := range inline.FindAllStringSubmatch(text, -1) {
			line.Parts = append(line.Parts, Part{Text: found[1], Times: 1})
		}
		line.Around = around
		return line, true
	}
	for rest := text; rest != ""; {
		var part Part
		part, rest = takePart(rest)
		line.Parts = append(line.Parts, part)
	}
	return line, len(line.Parts) > 0 && line.Parts[0].Text != text
}

func takePart(text string) (part Part, rest string) {
	part.Times = 1
	if found := leadingLabel.FindStringSubmatch(text); found != nil {
		part.Label, text = strings.TrimSpace(found[1]+found[2]), found[3]
	}
	if found := repeats.FindStringSubmatch(text); found != nil {
		part.Times, _ = strconv.Atoi(found[1])
		text = found[2]
	}
	part.Text, rest = cutRoll(text)
	if found := repeatCall.FindStringSubmatch(part.Text); found != nil && part.Times == 1 {
		part.Times, _ = strconv.Atoi(found[2])
		part.Text = found[1] + found[3]
	}
	return part, strings.TrimLeft(rest, "; \t\n")
}

// cutRoll ends a roll at a semicolon, or where dice follow its words. Nothing inside brackets or after a # ends it.
func cutRoll(text string) (roll, rest string) {
	open, _, _ := strings.Cut(blankBrackets(text), "#")
	end := len(text)
	if at := strings.IndexByte(open, ';'); at >= 0 {
		open, end = open[:at], at
	}
	open, _, _ = strings.Cut(open, " ! ")
	if place := nextRoll.FindStringSubmatchIndex(open); place != nil {
		return joiner.ReplaceAllString(text[:place[2]], ""), text[place[2]:]
	}
	return strings.TrimSpace(text[:end]), text[end:]
}

// blankBrackets keeps every offset as it is.
func blankBrackets(text string) string {
	for range maxDepth {
		text = bracketed.ReplaceAllStringFunc(text, func(inside string) string { return strings.Repeat("_", len(inside)) })
	}
	return text
}

// CommentStart is the offset of the # that begins a line's comment, or else its length. The # of a repeat begins none.
func CommentStart(text string) int {
	from := len(repeatMark.FindString(text))
	if at := strings.IndexByte(text[from:], '#'); at >= 0 {
		return from + at
	}
	return len(text)
}
