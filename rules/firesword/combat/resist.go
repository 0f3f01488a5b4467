package combat

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// resist has a victim withstand an assault, or suffer all that it brings.
func (a *arena) resist(by, victim *fighter, assault gear.Assault, force table.Roll, source dice.Source) {
	if (assault.Mental && victim.sheet.Kind().Has(creatures.Mindless)) || a.withstands(victim, assault, force, source) {
		return
	}
	if assault.Worse.Name != "" {
		worse := gear.Assault{Against: assault.Against, Unopposed: true, Inflicts: assault.Worse, Lasts: assault.Lasts}
		a.withstands(victim, worse, force, source)
	}
	if assault.Disease != "" {
		health.Diseases.Pass(by.sheet.Homebrew, victim.sheet.Homebrew, assault.Disease)
		a.account.Add(health.Expose(a.Fight, victim.Combatant, assault.Disease, table.Day))
	}
}

func (a *arena) withstands(victim *fighter, assault gear.Assault, force table.Roll, source dice.Source) bool {
	var tags []string
	if assault.Mental {
		tags = []string{"resist", "mind"}
	}
	roll := skills.Roll(table.Attempt{
		Ability:   victim.sheet.Ability(assault.Against.Name(), tags...),
		Modifiers: table.Modifiers{}.With(table.OnSkill, "", assault.Modifier), Difficulty: a.Difficulty,
	}, source)
	withstood := (assault.Unopposed && roll.Succeeded()) || (!assault.Unopposed && !force.Beats(roll))
	step := table.Step{Who: victim.Combatant, Text: victim.Name + " withstands it", Roll: &roll, Outcome: !withstood}
	switch {
	case withstood:
	case assault.Drops:
		victim.sheet.Drop(0)
		step.Text = victim.Name + " is down"
	default:
		effect := assault.Inflicts
		// Data that names no readable duration lasts the episode.
		var err error
		effect.Until, err = a.ParseDuration(assault.Lasts)
		if err != nil {
			effect.Until.Episode = true
		}
		a.inflict(victim, effect)
		step.Text = fmt.Sprintf("%s: %s, %s", victim.Name, effect.Name, effect.Until)
	}
	a.account = append(a.account, step)
	return withstood
}
