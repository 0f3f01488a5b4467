package commandtest

import (
	"regexp"
	"strings"

	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
)

// advisedLine is a command in a sentence, with what leads up to it. It ends with the sentence, or at the next clause.
var advisedLine = regexp.MustCompile("(?m)(as in |[eE]xample: |such as |like )?`?(/[a-z]+(?: [a-z]+)? [a-z_]+:[^`\n]*?)" +
	"(?:`|\\.?$|\\. |, (?:or|and|then|which) | (?:or|and then|first|instead|to [a-z]+ )\\b)")

// A blank is for the reader to fill in.
var blank = regexp.MustCompile(`…|:$|:(?:N|NAME|SKILL|SPELL)\b`)

// advice lists the whole lines that a refusal tells its reader to type. An example need not fit the campaign at hand.
func advice(refusal string) (lines []string) {
	for _, found := range advisedLine.FindAllStringSubmatch(refusal, -1) {
		if line := found[2]; found[1] == "" && !blank.MatchString(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// followAdvice types each line that a refusal suggests, as its reader or else the GM, and then puts the world back.
func (p Player) followAdvice(refusal string) (problem string) {
	lines := advice(strings.ReplaceAll(refusal, `\`, ""))
	if len(lines) == 0 {
		return ""
	}
	own := p.Random.Source
	defer func() { p.Random.Source = own }()
	saved := p.Save("", "")
	for _, line := range lines {
		for _, user := range []string{string(p.Seat.User), console.FirstUser} {
			other := p.Player()
			other.Seat, p.Random.Source = p.Seat, dice.Seeded(1)
			other.Must(":as " + user)
			outcome := other.Outcome(line)
			saved.Restore()
			if problem = ""; !outcome.Refused {
				break
			}
			problem = "the suggested " + line + " is refused: " + outcome.Text
		}
		if problem != "" {
			return problem
		}
	}
	return ""
}
