package banking

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/learning"
)

// RollThrough draws what is ready from the sessions up to the last, and stores the sheet and each session's gains.
func (h Holder) RollThrough(last int) []learning.Advance {
	advances := h.Roll(last, h.c.Dice)
	for _, advance := range advances {
		if advance.To > advance.From && !h.Character.NPC {
			key := PartKey(advance.Session, h.Key())
			part := Parts.Get(h.c.Tx, key)
			part.Name, part.Gains = h.Name(), append(part.Gains, gainOf(advance))
			Parts.Save(h.c.Tx, key, part)
		}
	}
	roster.Save(h.c, h.Character)
	return advances
}

// DescribeRoll is empty if nothing was rolled. How follows "rolls checks".
func (h Holder) DescribeRoll(how string, advances []learning.Advance) string {
	if len(advances) == 0 {
		return ""
	}
	dated := slices.ContainsFunc(advances, func(advance learning.Advance) bool { return advance.Session != advances[0].Session })
	lines, points := []string{""}, 0
	for _, advance := range advances {
		points += advance.To - advance.From
		lines = append(lines, describeAdvance(advance, dated))
	}
	lines[0] = fmt.Sprintf("%s rolls checks%s, and gains %s.", markup.Bold(h.Name()), how, prose.Count(points, "point"))
	if left := h.Spendable(); left > 0 {
		lines = append(lines, "Still to spend: "+prose.Count(left, "check")+".")
	}
	return commands.Lines(lines...)
}
