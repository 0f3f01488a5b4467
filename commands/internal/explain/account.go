package explain

import (
	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A Teller words accounts for one audience.
type Teller struct {
	// ForGM shows the foes' figures too.
	ForGM bool
	// Terse leaves out the details, and Brief gives each blow one line.
	Terse, Brief bool
	// Earned holds the rolls that have earned a check.
	Earned map[*table.Roll]bool
}

// Account gives a line to each step that the audience may know of.
func (t Teller) Account(account table.Account) string {
	return commands.Lines(prose.Each(account, t.step)...)
}

func (t Teller) step(step table.Step) string {
	switch {
	case !t.ForGM && (step.Secret || (step.Who != nil && step.Who.Hidden)), step.Detail && t.Terse:
		return ""
	case step.Blow != nil && step.Blow.Defender.Hidden && step.Blow.Attack == nil && !t.ForGM:
		return ""
	case step.Blow != nil:
		return t.blow(step.Blow)
	}
	text, figures := markup.Clean(step.Text), ""
	if step.Outcome && text != "" {
		text = markup.Bold(text)
	}
	shown := t.shows(step.Who) && (t.ForGM || !step.Veiled)
	if shown {
		figures = markup.Clean(step.Figures)
	}
	if step.Roll == nil {
		return prose.Dotted(text, figures)
	}
	if text == "" && step.Who != nil {
		text = step.Who.Name
	}
	return prose.Dotted(text, t.rollIf(shown, step.Roll), figures)
}

func (t Teller) shows(who *table.Combatant) bool {
	return t.ForGM || who == nil || who.Side == table.Party
}

// roll gives a foe's only by its outcome.
func (t Teller) roll(who *table.Combatant, roll *table.Roll) string {
	return t.rollIf(t.shows(who), roll)
}

func (t Teller) rollIf(shown bool, roll *table.Roll) string {
	text := prose.Dotted(roll.Ability.Name, roll.Level.String())
	if shown {
		text = Roll(*roll)
	}
	if t.Earned[roll] {
		return prose.Dotted(text, CheckEarned)
	}
	return text
}
