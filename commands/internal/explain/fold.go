package explain

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// maxUnfolded is how many lines a story has before they are folded.
const maxUnfolded = 6

// fold shortens the lines of a phase. The wounds of one defender share the line of the last. At the end,
// the strikes that did no harm share a line, and so do the asides.
func fold(lines []line) (folded []string) {
	harmless, asides := table.Filter(lines, line.isHarmless), table.Filter(lines, func(l line) bool { return l.aside != "" })
	for at, each := range lines {
		woundsTheSame := func(other line) bool { return other.wounds() && other.strike.Defender == each.strike.Defender }
		switch {
		case each.isHarmless() && len(harmless) > 1, each.aside != "" && len(asides) > 1:
		case !each.wounds():
			folded = append(folded, each.text)
		case !slices.ContainsFunc(lines[at+1:], woundsTheSame):
			folded = append(folded, wordWounds(strikesOf(table.Filter(lines, woundsTheSame))))
		}
	}
	if len(harmless) > 1 {
		folded = append(folded, wordHarmless(strikesOf(harmless)))
	}
	if len(asides) > 1 {
		folded = append(folded, prose.Dotted(prose.Each(asides, func(l line) string { return l.aside })...))
	}
	return folded
}

func (l line) wounds() bool {
	return l.strike != nil && l.strike.Harm != nil && (l.strike.Harm.Through > 0 || l.strike.Harm.Down)
}

func (l line) isHarmless() bool { return l.strike != nil && !l.wounds() }

func strikesOf(lines []line) (strikes []*commands.Blow) {
	for _, each := range lines {
		strikes = append(strikes, each.strike)
	}
	return strikes
}

// wordWounds tells in one sentence what some blows did to one defender: "Ork 1 and 3 drop Asa · critical · 7 through".
func wordWounds(blows []*commands.Blow) string {
	var levels, locations, remarks []string
	through, verb := 0, "hit"
	for _, blow := range blows {
		if level, isTelling := strings.CutSuffix(blow.Verdict, " hit"); isTelling {
			levels = append(levels, strings.ToLower(level))
		}
		if place := blow.Harm.Location; !strings.Contains(strings.Join(blow.Remarks, " "), place) {
			locations = append(locations, place)
		}
		if blow.Harm.Down {
			verb = "drop"
		}
		through, remarks = through+blow.Harm.Through, append(remarks, blow.Remarks...)
	}
	attackers := attackersOf(blows)
	deed := verb + prose.If(len(attackers) == 1, "s") + " " + blows[0].Defender
	if verb == "drop" {
		deed = markup.Bold(deed)
	}
	return prose.Dotted(prose.And(attackers)+" "+deed, strings.Join(prose.Tallied(levels), ", "), fmt.Sprintf("%d through", through),
		strings.Join(prose.Tallied(append(locations, remarks...)), ", "))
}

// wordHarmless lists who struck at whom, under each way in which their blows came to nothing.
func wordHarmless(blows []*commands.Blow) string {
	parts := []string{markup.Bold("No harm")}
	for _, alike := range groupBy(blows, whyHarmless) {
		atOne := groupBy(alike, func(blow *commands.Blow) string { return blow.Defender })
		pairs := prose.Each(atOne, func(group []*commands.Blow) string {
			return strings.Join(attackersOf(group), ", ") + " → " + group[0].Defender
		})
		parts = append(parts, whyHarmless(alike[0])+": "+strings.Join(pairs, "; "))
	}
	return prose.Dotted(parts...)
}

// groupBy keeps the order in which each key first comes.
func groupBy(blows []*commands.Blow, key func(*commands.Blow) string) (groups [][]*commands.Blow) {
	for _, blow := range blows {
		at := slices.IndexFunc(groups, func(group []*commands.Blow) bool { return key(group[0]) == key(blow) })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], blow)
	}
	return groups
}

func whyHarmless(blow *commands.Blow) string {
	remarks := strings.Join(blow.Remarks, ", ")
	if blow.Harm != nil {
		return cmp.Or(remarks, "armor holds")
	}
	return prose.Join(", ", strings.ToLower(blow.Verdict), remarks)
}

func attackersOf(blows []*commands.Blow) []string {
	return Shortened(slices.Compact(prose.Each(blows, func(blow *commands.Blow) string { return blow.Attacker })))
}

var numbered = regexp.MustCompile(`^(.+) (\d+)$`)

// Shortened gives only the number of a copy who follows another in a list of names: Ork 1, 4, Troll.
func Shortened(all []string) []string {
	kind := ""
	return prose.Each(all, func(name string) string {
		parts := numbered.FindStringSubmatch(name)
		switch {
		case parts == nil:
			kind = ""
		case parts[1] == kind:
			return parts[2]
		default:
			kind = parts[1]
		}
		return name
	})
}
