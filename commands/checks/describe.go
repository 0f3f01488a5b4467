package checks

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
)

// percent keeps two decimals, which one d20 and its talent die never exceed.
func percent(chance float64) string {
	return strconv.FormatFloat(math.Round(chance*10000)/100, 'f', -1, 64) + "%"
}

func labelled(label string, entries []string) string {
	if len(entries) == 0 {
		return ""
	}
	return label + ": " + strings.Join(entries, ", ")
}

// describeTerms words what sets a check apart from a plain one: "advanced scroll, +2, up to 25".
func describeTerms(stake table.Stake) string {
	terms := []string{stake.Source}
	if stake.Bonus != 0 {
		terms = append(terms, fmt.Sprintf("%+d", stake.Bonus))
	}
	if stake.Cap > 0 {
		terms = append(terms, fmt.Sprintf("up to %d", stake.Cap))
	}
	if stake.Point {
		terms = append(terms, "experience point")
	}
	if stake.Teacher > 0 {
		terms = append(terms, "cult training")
	}
	return strings.Join(slices.DeleteFunc(terms, func(term string) bool { return term == "" }), ", ")
}

func describeAdvance(advance learning.Advance, dated bool) string {
	outcome := fmt.Sprintf("%s stays %d", advance.Skill, advance.From)
	if advance.To > advance.From {
		outcome = markup.Bold(gainOf(advance).String())
	}
	parts := []string{outcome}
	if len(advance.Checks) > 0 {
		rolls := make([]string, len(advance.Checks))
		for i, check := range advance.Checks {
			rolls[i] = describeCheck(check)
		}
		parts = append(parts, "rolled "+strings.Join(rolls, " and "))
	}
	switch {
	case advance.Invested == 0:
	case advance.To > advance.From && len(advance.Checks) == 0:
		parts = append(parts, markup.Count(advance.Needed, "experience point")+" spent")
	default:
		parts = append(parts, fmt.Sprintf("%d of %s", advance.Points, markup.Count(advance.Needed, "experience point")))
	}
	if dated {
		parts = append(parts, fmt.Sprintf("session %d", advance.Session))
	}
	return commands.Dotted(parts...)
}

func gainOf(advance learning.Advance) table.Gain {
	return table.Gain{Skill: advance.Skill, From: advance.From, To: advance.To}
}

func describeCheck(check table.Check) string {
	text := strconv.Itoa(check.Face)
	if check.Bonus != 0 {
		text += explain.Terms(table.Modifiers{{Aspect: table.OnDie, Amount: check.Bonus}}, table.OnDie)
	}
	if check.Further != "" {
		text += " (" + check.Further + ")"
	}
	return text
}

// Tallied names each entry once, with how often it comes: "Hide ×2".
func Tallied(entries []string) (tallied []string) {
	counts := map[string]int{}
	for _, entry := range entries {
		if counts[entry]++; counts[entry] == 1 {
			tallied = append(tallied, entry)
		}
	}
	for i, entry := range tallied {
		if counts[entry] > 1 {
			tallied[i] += " ×" + strconv.Itoa(counts[entry])
		}
	}
	return tallied
}
