package banking

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
)

// DescribeTerms words what sets a check apart from a plain one: "advanced scroll, +2, up to 25".
func DescribeTerms(stake table.Stake) string {
	return prose.Join(", ", stake.Source, prose.Optional("%+d", stake.Bonus), prose.If(stake.Cap > 0, fmt.Sprintf("up to %d", stake.Cap)),
		prose.If(stake.Point, "experience point"), prose.If(stake.Teacher > 0, "cult training"))
}

func describeAdvance(advance learning.Advance, dated bool) string {
	outcome := fmt.Sprintf("%s stays %d", advance.Skill, advance.From)
	if advance.To > advance.From {
		outcome = markup.Bold(gainOf(advance).String())
	}
	parts := []string{outcome}
	if len(advance.Checks) > 0 {
		parts = append(parts, "rolled "+strings.Join(prose.Each(advance.Checks, describeCheck), " and "))
	}
	switch {
	case advance.Invested == 0:
	case advance.To > advance.From && len(advance.Checks) == 0:
		parts = append(parts, prose.Count(advance.Needed, "experience point")+" spent")
	default:
		parts = append(parts, fmt.Sprintf("%d of %s", advance.Points, prose.Count(advance.Needed, "experience point")))
	}
	if dated {
		parts = append(parts, fmt.Sprintf("session %d", advance.Session))
	}
	return prose.Dotted(parts...)
}

func gainOf(advance learning.Advance) table.Gain {
	return table.Gain{Skill: advance.Skill, From: advance.From, To: advance.To}
}

func describeCheck(check table.Check) string {
	bonus := explain.Terms(table.Modifiers{}.With(table.OnDie, "", check.Bonus), table.OnDie)
	return strconv.Itoa(check.Face) + bonus + prose.Optional(" (%s)", check.Further)
}

// DescribeRoll tells how checks fell, or is empty if none was rolled. how is a phrase such as " by plan".
func (h Holder) DescribeRoll(how string, advances []learning.Advance) string {
	if len(advances) == 0 {
		return ""
	}
	dated := slices.ContainsFunc(advances, func(advance learning.Advance) bool { return advance.Session != advances[0].Session })
	var lines []string
	points := 0
	for _, advance := range advances {
		points += advance.To - advance.From
		lines = append(lines, describeAdvance(advance, dated))
	}
	headline := fmt.Sprintf("%s rolls checks%s, and gains %s.", markup.Bold(h.Name()), how, prose.Count(points, "point"))
	if left := h.Spendable(); left > 0 {
		lines = append(lines, "Still to spend: "+prose.Count(left, "check")+".")
	}
	return commands.Lines(headline, commands.Lines(lines...))
}
