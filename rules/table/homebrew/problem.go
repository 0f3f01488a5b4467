package homebrew

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
)

const maxShown = 8

// A problem is one mistake. Its line is 0 in an entry that the campaign already has.
type problem struct {
	line                 int
	entry, field, reason string
}

var listPosition = regexp.MustCompile(`\.\d+\b`)

func (p problem) String() string {
	var where []string
	if p.line > 0 {
		where = append(where, fmt.Sprint("Line ", p.line))
	}
	if p.entry != "" {
		where = append(where, fmt.Sprintf("%.80s", p.entry))
	}
	what := fmt.Sprintf("%.80s %.400s", listPosition.ReplaceAllString(p.field, ""), p.reason)
	return strings.Join(where, ", ") + ": " + strings.TrimSpace(what) + "."
}

// refuse lists the first few problems, by line. Without any it is nil.
func refuse(problems []problem) error {
	if len(problems) == 0 {
		return nil
	}
	slices.SortStableFunc(problems, func(a, b problem) int { return cmp.Compare(a.line, b.line) })
	var lines []string
	for _, each := range problems[:min(len(problems), maxShown)] {
		lines = append(lines, each.String())
	}
	if len(problems) > maxShown {
		lines = append(lines, "There are more.")
	}
	return refusal.Newf("%s", strings.Join(lines, "\n"))
}
