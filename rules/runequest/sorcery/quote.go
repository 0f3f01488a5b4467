package sorcery

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/table"
)

// quote words the shape, the limit, the cost and the time, ahead of whatever else has been said.
func (d *design) quote() {
	var lines, limits []string
	for at, shape := range d.shaping.Shapes() {
		part, lasts := d.shaping.Parts[at], d.lasting(at, shape.Lasts)
		lines = append(lines, prose.Dotted(
			prose.If(len(d.parts) > 1, shape.Spell), fmt.Sprint("Intensity ", shape.Intensity), manipulation.Distance(shape.Metres), lasts,
			fmt.Sprintf("%d of %d levels", part.Sum(), manipulation.SpellLimit(part.Skill, d.shaping.Vessel)),
		))
	}
	for _, art := range allArts {
		if skill := d.shaping.Skills[art]; skill > 0 && d.Skill == 0 {
			limits = append(limits, fmt.Sprint(art, " ", manipulation.Limit(skill)))
		}
	}
	lines = append(lines, prose.Optional("Limits: %s", strings.Join(limits, ", ")), prose.Dotted(costOf(d.Cost, d.Sacrifice), d.time()))
	d.Lines = slices.Concat(lines, prose.Given(d.sending(), d.ceremony()), d.Lines)
}

// lasting words how long one of the spells will last.
func (d *design) lasting(part int, span table.GameTime) string {
	switch {
	case span == 0:
		return "instant"
	case d.shaping.Vested || d.shaping.Uses(manipulation.Maintain):
		return "maintained"
	case d.tasked:
		return "as long as the task"
	case d.parts[part].Lasts == 0:
		return "until released"
	case d.shaping.IsRitual(manipulation.Duration) && span%table.Week == 0:
		return prose.Count(int(span/table.Week), "week")
	default:
		return span.Span()
	}
}

func costOf(points, power int) string {
	if points == 0 && power > 0 {
		return fmt.Sprintf("Costs %d Power", power)
	}
	return fmt.Sprintf("Costs %s%s", prose.Count(points, "magic point"), prose.Optional(" and %d Power", power))
}

func (d *design) time() string {
	switch ranks := d.Ranks + d.CeremonyRanks; {
	case d.shaping.Ritual:
		return d.ritualTime()
	case d.Caster.InFight():
		return fmt.Sprintf("%d strike ranks: %s", ranks, core.Now(d.Fight)+core.Moment(ranks))
	case ranks > core.RanksInRound:
		return fmt.Sprintf("%d strike ranks: %s", ranks, core.Moment(ranks))
	default:
		return fmt.Sprintf("strike rank %d", ranks)
	}
}

func (d *design) ritualHours() int {
	if levels := d.shaping.Parts[0].Range; settings.HoursByRange.Holds(d.Sheet.Homebrew) && levels > 0 {
		return 1 << min(levels-1, manipulation.MaxDoublings)
	}
	return max(1, d.price.Points)
}
