package explain

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
)

// maxSingleBlows is how many strikes a story tells one by one.
const maxSingleBlows = 6

// fold shortens the lines of a phase, of which some tell strikes. The wounds of one defender share the line of the last,
// and the strikes that did no harm share a line at the end.
func fold(lines []string, strikes map[int]*commands.Blow) []string {
	wounds, lastWound := map[string][]*commands.Blow{}, map[string]int{}
	var harmless []int
	for _, at := range slices.Sorted(maps.Keys(strikes)) {
		blow := strikes[at]
		if blow.Harm == nil || (blow.Harm.Through == 0 && !blow.Harm.Down) {
			harmless = append(harmless, at)
			continue
		}
		lines[at] = ""
		wounds[blow.Defender], lastWound[blow.Defender] = append(wounds[blow.Defender], blow), at
	}
	for defender, at := range lastWound {
		lines[at] = wordWounds(wounds[defender])
	}
	if len(harmless) <= 1 {
		return lines
	}
	var blows []*commands.Blow
	for _, at := range harmless {
		lines[at], blows = "", append(blows, strikes[at])
	}
	return append(lines, wordHarmless(blows))
}

// wordWounds words several blows at one defender as if they were one.
func wordWounds(blows []*commands.Blow) string {
	var weapons, verdicts, locations, remarks []string
	var harm commands.Harm
	for _, blow := range blows {
		weapons, verdicts = append(weapons, blow.Weapon), append(verdicts, blow.Verdict)
		locations, remarks = append(locations, blow.Harm.Location), append(remarks, blow.Remarks...)
		harm.Damage += blow.Harm.Damage
		harm.Through += blow.Harm.Through
		harm.Down, harm.StaysUp = harm.Down || blow.Harm.Down, blow.Harm.StaysUp
	}
	harm.Location = strings.Join(prose.Tallied(prose.Given(locations...)), ", ")
	return wordOutcome(&commands.Blow{
		Attacker: attackersOf(blows), Defender: blows[0].Defender, Weapon: strings.Join(names.Distinct(weapons), ", "),
		Verdict: strings.Join(prose.Tallied(verdicts), ", "), Remarks: prose.Tallied(remarks), Harm: &harm,
	})
}

// wordHarmless lists who struck at whom, under each way in which their blows came to nothing.
func wordHarmless(blows []*commands.Blow) string {
	parts := []string{markup.Bold("No harm")}
	for _, alike := range groupBy(blows, whyHarmless) {
		atOne := groupBy(alike, func(blow *commands.Blow) string { return blow.Defender })
		pairs := prose.Each(atOne, func(group []*commands.Blow) string { return attackersOf(group) + " → " + group[0].Defender })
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

func attackersOf(blows []*commands.Blow) string {
	return Series(slices.Compact(prose.Each(blows, func(blow *commands.Blow) string { return blow.Attacker })))
}

var numbered = regexp.MustCompile(`^(.+) (\d+)$`)

// Series lists names, and gives only the number of a copy who follows another: "Ork 1, 4, Troll".
func Series(all []string) string {
	kind := ""
	return strings.Join(prose.Each(all, func(name string) string {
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
	}), ", ")
}
