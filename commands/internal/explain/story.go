package explain

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// Story tells some phases of a round in few lines, under their headings and without their dice.
func (t Teller) Story(account table.Account) (sections []commands.Section) {
	t.Terse = true
	account = slices.DeleteFunc(slices.Clone(account), t.omits)
	crowded := len(table.Filter(account, isStrike)) > maxSingleBlows
	for len(account) > 0 {
		phase := account[0].Phase
		length := slices.IndexFunc(account, func(step table.Step) bool { return step.Phase != phase })
		if length < 0 {
			length = len(account)
		}
		sections = append(sections, underHeading(headingOf(phase), t.phase(account[:length], crowded)))
		account = account[length:]
	}
	return sections
}

func isStrike(step table.Step) bool { return step.Blow != nil && step.Blow.Key != "" }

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

// phase gives a line to each strike, and to each piece of main news with what follows from it.
// What might name someone hidden keeps a line to itself, since the dispatcher's screen leaves out whole lines.
func (t Teller) phase(account table.Account, crowded bool) []string {
	lines := make([]string, len(account))
	strikes := map[int]*commands.Blow{}
	const noNews = -1
	news := noNews
	for at, whole := range account {
		step := t.step(whole)
		switch {
		case isStrike(whole):
			lines[at], news = wordOutcome(step.Blow), noNews
			if !t.hides(whole.Blow.Attacker) && !t.hides(whole.Blow.Defender) {
				strikes[at] = step.Blow
			}
		case step.Outcome:
			lines[at], news = markup.Bold(step.Text), at
		case news == noNews || (whole.Who == nil && whole.Blow == nil):
			lines[at] = wordAlone(step)
		default:
			lines[news] = prose.Dotted(lines[news], wordSequel(step))
		}
	}
	if crowded {
		lines = fold(lines, strikes)
	}
	return prose.Given(lines...)
}

// wordAlone is for a step that no news has summed up, so it keeps its figures and how its roll went.
func wordAlone(step commands.Step) string {
	if step.Blow != nil {
		return wordOutcome(step.Blow)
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
	var earned []string
	note := func(who *table.Combatant, roll *table.Roll) {
		if t.Earned[roll] && !t.hides(who) {
			earned = append(earned, prose.Bracketed(who.Name, roll.Ability.Name))
		}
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
	return prose.Labelled("Checks earned", earned)
}
