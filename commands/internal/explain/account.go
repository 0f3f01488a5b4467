package explain

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A Teller tells accounts to one audience. Its zero value is for the whole table.
type Teller struct {
	// ForGM shows everything.
	ForGM bool
	// Own is shown even if hidden or among the foes, for their own player.
	Own *table.Combatant
	// Terse leaves out the details, and Brief gives each blow one line.
	Terse, Brief bool
	// Earned holds the rolls that have earned a check.
	Earned map[*table.Roll]bool
}

func (t Teller) Account(account table.Account) string { return Text(t.Steps(account)) }

func Text(steps []commands.Step) string {
	return commands.Lines(prose.Each(steps, func(step commands.Step) string { return step.Line })...)
}

// Steps is what the audience may know of an account. Each is worded from what is left of it, so the words tell no more.
func (t Teller) Steps(account table.Account) (steps []commands.Step) {
	phase := ""
	for _, whole := range account {
		if t.omits(whole) {
			continue
		}
		step := t.step(whole)
		if step.Blow != nil {
			step.Line = wordBlow(step.Blow, t.Brief)
		} else {
			step.Line = wordStep(step)
		}
		if step.Line == "" {
			continue
		}
		if heading := headingOf(whole.Phase); heading != "" && whole.Phase != phase {
			steps, phase = append(steps, commands.Step{Text: heading, Outcome: true, Line: markup.Bold(heading)}), whole.Phase
		}
		steps = append(steps, step)
	}
	return steps
}

func (t Teller) omits(step table.Step) bool {
	switch {
	case step.Detail && t.Terse:
		return true
	case t.ForGM:
		return false
	case step.Blow != nil && step.Blow.Attack == nil && t.hides(step.Blow.Defender):
		return true
	default:
		return step.Secret || t.hides(step.Who)
	}
}

func (t Teller) hides(who *table.Combatant) bool { return who != nil && who.Hidden && who != t.Own }

func (t Teller) showsFigures(who *table.Combatant) bool {
	return t.ForGM || who == nil || who.Side == table.Party || who == t.Own
}

func (t Teller) step(whole table.Step) commands.Step {
	if whole.Blow != nil {
		return commands.Step{Detail: whole.Detail, Blow: t.blow(whole.Blow)}
	}
	shown := t.showsFigures(whole.Who) && (t.ForGM || !whole.SecretFigures)
	step := commands.Step{Text: whole.Text, Outcome: whole.Outcome, Detail: whole.Detail, Roll: t.roll(whole.Roll, shown)}
	if shown {
		step.Figures = whole.Figures
	}
	// A bare roll is told under its maker's name. Whether that introduces them is for the dispatcher's screen.
	isBareRoll := whole.Roll != nil && whole.Text == ""
	if who := whole.Who; who != nil && (t.ForGM || isBareRoll || !who.IsUnknown()) {
		step.Who = who.Name
	}
	return step
}

func (t Teller) roll(whole *table.Roll, shown bool) *commands.Roll {
	if whole == nil {
		return nil
	}
	roll := &commands.Roll{Ability: whole.Ability.Name, Level: whole.Level, EarnedCheck: t.Earned[whole]}
	if shown {
		roll.Figures = whole
	}
	return roll
}

func wordStep(step commands.Step) string {
	text, figures := markup.Clean(step.Text), markup.Clean(step.Figures)
	if step.Outcome && text != "" {
		text = markup.Bold(text)
	}
	if step.Roll == nil {
		return prose.Dotted(text, figures)
	}
	return prose.Dotted(cmp.Or(text, step.Who), wordRoll(step.Roll), figures)
}

func wordRoll(roll *commands.Roll) string {
	text := prose.Dotted(roll.Ability, roll.Level.String())
	if roll.Figures != nil {
		text = Roll(*roll.Figures)
	}
	return prose.Dotted(text, prose.If(roll.EarnedCheck, checkEarned))
}
