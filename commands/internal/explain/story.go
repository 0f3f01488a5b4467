package explain

import (
	"regexp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A passage is the lines of one phase of a story.
type passage struct {
	heading string
	lines   []line
}

// A line is one of a story's, with what it takes to fold it in with others.
type line struct {
	text string
	// strike is set if it tells one, and aside is a shorter wording of a lesser event, such as a move or a fumble.
	strike *commands.Blow
	aside  string
}

// Story tells some phases of a round in few lines, under their headings and without their dice.
func (t Teller) Story(account table.Account) (sections []commands.Section) {
	t.Terse = true
	var passages []passage
	length := 0
	for _, steps := range byPhase(slices.DeleteFunc(slices.Clone(account), t.omits)) {
		lines := t.lines(steps)
		passages, length = append(passages, passage{heading: headingOf(steps[0].Phase), lines: lines}), length+len(lines)
	}
	for _, each := range passages {
		texts := prose.Each(each.lines, func(l line) string { return l.text })
		if length > maxUnfolded {
			texts = fold(each.lines)
		}
		sections = append(sections, underHeading(each.heading, texts))
	}
	return sections
}

func byPhase(account table.Account) (phases []table.Account) {
	for at, step := range account {
		if at == 0 || step.Phase != account[at-1].Phase {
			phases = append(phases, nil)
		}
		phases[len(phases)-1] = append(phases[len(phases)-1], step)
	}
	return phases
}

// headingOf is empty for what opens a round, which needs none.
func headingOf(phase string) string {
	return prose.If(phase != table.DeclarePhase, prose.Capital(phase))
}

// underHeading puts a single line beside its heading.
func underHeading(heading string, lines []string) commands.Section {
	if heading != "" && len(lines) <= 1 {
		return commands.Section{Text: commands.Block(heading, lines)}
	}
	return commands.Section{Heading: heading, Text: commands.Lines(lines...)}
}

// lines gives one to each strike, and one to each piece of main news with what follows from it.
// What might name someone hidden keeps a line to itself, since the dispatcher's screen leaves out whole lines.
func (t Teller) lines(account table.Account) (lines []line) {
	followsNews := false
	for _, whole := range account {
		step, blow := t.step(whole), whole.Blow
		switch {
		case blow != nil && blow.Key != "":
			strike := line{text: wordOutcome(step.Blow)}
			if !t.hides(blow.Attacker) && !t.hides(blow.Defender) {
				strike.strike = step.Blow
			}
			lines, followsNews = append(lines, strike), false
		case step.Outcome:
			lines, followsNews = append(lines, line{text: markup.Bold(step.Text)}), true
		case whole.Who == nil && blow == nil:
			lines, followsNews = append(lines, line{text: wordAlone(step)}), false
		case followsNews:
			news := &lines[len(lines)-1]
			news.text = prose.Dotted(news.text, wordSequel(step))
		default:
			lines = append(lines, line{text: wordAlone(step), aside: markup.Clean(strings.TrimSuffix(step.Text, "."))})
		}
	}
	return table.Filter(lines, func(l line) bool { return l.text != "" })
}

var namesDie = regexp.MustCompile(`\b\d*d\d+\b`)

// wordAlone is for a step that no news has summed up. It keeps how its roll went, and any figures that are not dice.
func wordAlone(step commands.Step) string {
	if step.Blow != nil {
		return wordOutcome(step.Blow)
	}
	if namesDie.MatchString(step.Figures) {
		step.Figures = ""
	}
	if roll := step.Roll; roll != nil {
		step.Roll = &commands.Roll{Ability: roll.Ability, Level: roll.Level}
	}
	return wordStep(step)
}

// wordSequel is for a step that follows from some news, which has said how its rolls went.
func wordSequel(step commands.Step) string {
	switch {
	case step.Blow != nil:
		return wordOutcome(step.Blow)
	case step.Roll != nil:
		return ""
	default:
		return markup.Clean(step.Text)
	}
}

// ChecksEarned names the skills in which an account's open rolls have earned checks, or is empty.
func (t Teller) ChecksEarned(account table.Account) string {
	var earners []string
	skills := map[string][]string{}
	note := func(who *table.Combatant, roll *table.Roll) {
		if !t.Earned[roll] || t.hides(who) || slices.Contains(skills[who.Name], roll.Ability.Name) {
			return
		}
		if skills[who.Name] == nil {
			earners = append(earners, who.Name)
		}
		skills[who.Name] = append(skills[who.Name], roll.Ability.Name)
	}
	for _, step := range account {
		switch {
		case step.Secret:
		case step.Blow != nil:
			note(step.Blow.Attacker, step.Blow.Attack)
			note(step.Blow.Defender, step.Blow.Parry)
		default:
			note(step.Who, step.Roll)
		}
	}
	return prose.Labelled("Checks earned", prose.Each(earners, func(name string) string { return prose.Bracketed(name, skills[name]...) }))
}
