package recap

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/commands/markup"
)

const mostOfLine = 200

// The journal keeps only what the table was told, so these follow the wording of /combat.
const opening = "A fight begins."

var arrival = regexp.MustCompile(`^(.+) joins? the foes\.$`)

type fight struct {
	foes   []string
	ending string
}

func (f *fight) String() string {
	against := ""
	if len(f.foes) > 0 {
		against = "Against " + markup.Headline(strings.Join(f.foes, ", "), mostOfLine) + "."
	}
	return cmp.Or(strings.TrimSpace(against+" "+f.ending), "A fight began.")
}

// fights gives each a line: whom it was against, and how it ended. Where several overlap, an event is the newest one's.
func (j journal) fights() []string {
	var all []*fight
	current := func() *fight {
		for _, each := range slices.Backward(all) {
			if each.ending == "" {
				return each
			}
		}
		// It began in an earlier session, or unseen.
		all = append(all, &fight{})
		return all[len(all)-1]
	}
	for _, each := range j.events {
		switch each.command {
		case "combat start", "combat load", "combat add", "combat join":
			for line := range strings.SplitSeq(each.text, "\n") {
				if found := arrival.FindStringSubmatch(plain(line)); found != nil {
					joined := current()
					joined.foes = append(joined.foes, found[1])
				} else if strings.HasPrefix(plain(line), opening) {
					all = append(all, &fight{})
				}
			}
		case "combat end":
			current().ending = plain(markup.Headline(each.text, mostOfLine))
		}
	}
	lines := []string{}
	for _, each := range all {
		lines = append(lines, each.String())
	}
	return lines
}

// plain keeps the words of a line.
func plain(line string) string {
	var words strings.Builder
	for kind, text := range markup.Spans(line) {
		if kind == markup.PlainSpan || kind == markup.BoldSpan {
			words.WriteString(text)
		}
	}
	return words.String()
}
