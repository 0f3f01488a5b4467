package combat

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

// briefOn is what the GM must know of some new creatures. Each thing is said once, with those for whom it holds.
func briefOn(arrivals []*table.Combatant) (text string) {
	var lines []string
	holders := map[string][]string{}
	for _, arrival := range arrivals {
		brief := arrival.Sheet().SheetFeatures().Briefing
		if brief == nil {
			continue
		}
		for _, line := range brief(arrival.Sheet()) {
			if holders[line] == nil {
				lines = append(lines, line)
			}
			holders[line] = append(holders[line], arrival.Name)
		}
	}
	for _, line := range lines {
		text = commands.Lines(text, strings.Join(explain.Shortened(holders[line]), ", ")+": "+markup.Clean(line))
	}
	return text
}
