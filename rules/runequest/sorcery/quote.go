package sorcery

import (
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
)

// quote words the shape, the limit, the cost and the time, ahead of whatever else has been said.
func (d *design) quote() {
	var lines, limits []string
	for at, shape := range d.shaping.Shapes() {
		part, lasts := d.shaping.Parts[at], "instant"
		if shape.Lasts > 0 {
			lasts = shape.Lasts.Span()
		}
		if d.vested || d.shaping.Uses(manipulation.Maintain) {
			lasts = "maintained"
		}
		lines = append(lines, prose.Dotted(
			prose.If(len(d.parts) > 1, shape.Spell), fmt.Sprint("Intensity ", shape.Intensity), manipulation.Distance(shape.Metres), lasts,
			fmt.Sprintf("%d of %d levels", part.Sum(), manipulation.Limit(part.Skill)),
		))
	}
	for _, art := range allArts {
		if skill := d.shaping.Skills[art]; skill > 0 && d.Skill == 0 {
			limits = append(limits, fmt.Sprint(art, " ", manipulation.Limit(skill)))
		}
	}
	lines = append(lines, prose.Optional("Limits: %s", strings.Join(limits, ", ")), prose.Dotted(costOf(d.Cost, d.Sacrifice), d.time()))
	d.Lines = append(lines, d.Lines...)
}

func costOf(points, power int) string {
	if points == 0 && power > 0 {
		return fmt.Sprintf("Costs %d Power", power)
	}
	return fmt.Sprintf("Costs %s%s", prose.Count(points, "magic point"), prose.Optional(" and %d Power", power))
}

func (d *design) time() string {
	switch {
	case d.shaping.Ritual:
		hours := max(1, d.price.Points)
		if levels := d.shaping.Parts[0].Range; settings.HoursByRange.Holds(d.Sheet.Homebrew) && levels > 0 {
			hours = 1 << min(levels-1, manipulation.MaxDoublings)
		}
		return "a ritual of " + prose.Count(hours, "hour")
	case d.Caster.InFight():
		return fmt.Sprintf("%d strike ranks: %s", d.Ranks, core.Now(d.Fight)+core.Moment(d.Ranks))
	case d.Ranks > core.RanksInRound:
		return fmt.Sprintf("%d strike ranks: %s", d.Ranks, core.Moment(d.Ranks))
	default:
		return fmt.Sprintf("strike rank %d", d.Ranks)
	}
}
