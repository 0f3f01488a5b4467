package combat

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// resist has a victim withstand an assault, or suffer all that it brings.
func (a *arena) resist(by, victim *fighter, assault gear.Assault, force table.Roll, source dice.Source) {
	if victim.isProofAgainst(assault) {
		a.account.Figured(victim.Combatant, victim.Name+" is unaffected.", "")
		return
	}
	if assault.Force > 0 {
		force = table.Roll{Level: table.Success, Value: assault.Force}
	}
	effect := assault.Inflicts
	effect.Until = a.endOf(assault)
	if effect.Modifiers.Has(spells.Flees) || effect.Modifiers.Has(aspects.Held) {
		effect.Magic.Caster = by.Name
	}
	assault.Inflicts = effect
	if !a.withstands(by, victim, assault, force, source) && assault.Worse.Name != "" {
		worse := gear.Assault{Against: assault.Against, Unopposed: true, Inflicts: assault.Worse}
		worse.Inflicts.Until = table.Expiry{Round: max(1, a.Round)}
		a.withstands(by, victim, worse, force, source)
	}
	if assault.Disease != "" {
		health.Diseases.Pass(by.sheet.Homebrew, victim.sheet.Homebrew, assault.Disease)
		a.account.Add(health.Expose(a.Fight, victim.Combatant, assault.Disease, table.Day))
	}
}

// endOf is the episode's, for data that names no readable duration.
func (a *arena) endOf(assault gear.Assault) table.Expiry {
	until, err := a.ParseDuration(assault.Lasts)
	if err != nil {
		return table.Expiry{Episode: true}
	}
	return until
}

func (f *fighter) isProofAgainst(assault gear.Assault) bool {
	kind := f.sheet.Kind()
	isLifeless := kind.Has(creatures.Undead) || f.sheet.HasNoLivingFlesh()
	needsMind := assault.Mental || assault.Against == table.Intelligence
	return (needsMind && kind.Has(creatures.Mindless)) || (assault.Humans && f.sheet.Species != "") || (assault.Living && isLifeless)
}

// resistsWith names the characteristic, or else a better Cult Lore that may stand in for it (p. 145).
func (f *fighter) resistsWith(assault gear.Assault) string {
	best := assault.Against.Name()
	if !assault.OrCultLore {
		return best
	}
	for _, skill := range f.sheet.SkillNames() {
		if table.BaseSkill(skill) == "Cult Lore" && f.sheet.Ability(skill).Level > f.sheet.Ability(best).Level {
			best = skill
		}
	}
	return best
}

// rollAgainst is a victim's roll. One of Power in a contest has all that helps against a spell (p. 145).
func (a *arena) rollAgainst(by, victim *fighter, assault gear.Assault, source dice.Source) (table.Roll, table.Step) {
	step, plane := table.Step{Who: victim.Combatant}, *a.Fight
	plane.Difficulty = difficultyBetween(a.Difficulty, by, victim)
	against := victim.resistsWith(assault)
	if against == table.Power.Name() && !assault.Sure && !assault.Unopposed && assault.Modifier == 0 {
		roll, told := casting.Resist(&plane, victim.Combatant, assault.Mental, source)
		a.account.Add(told)
		return roll, step
	}
	var tags []string
	if assault.Mental {
		tags = []string{casting.ResistTag, casting.MindTag}
	}
	attempt := table.Attempt{
		Ability:   victim.sheet.Ability(against, tags...),
		Modifiers: table.Modifiers{}.With(table.OnSkill, "", assault.Modifier), Difficulty: plane.Difficulty,
	}
	rule := skills.Roll
	if assault.Flat {
		rule = rollFlat
	}
	roll := rule(attempt, source)
	step.Roll = &roll
	return roll, step
}

// rollFlat knows no fumble and no critical, and a 1 succeeds.
func rollFlat(attempt table.Attempt, source dice.Source) table.Roll {
	roll := attempt.Begin()
	roll.Value = source.Roll(20)
	roll.Faces = []int{roll.Value}
	if roll.Value <= roll.Effective {
		roll.Level = table.Success
	}
	return roll
}

func (a *arena) withstands(by, victim *fighter, assault gear.Assault, force table.Roll, source dice.Source) bool {
	roll, step := a.rollAgainst(by, victim, assault, source)
	withstood := !force.Beats(roll)
	if assault.Unopposed {
		withstood = roll.Succeeded()
	} else if assault.Sure {
		withstood = roll.Beats(force)
	}
	step.Text, step.Outcome = victim.Name+" withstands it", !withstood
	effect := assault.Inflicts
	switch {
	case withstood:
	case assault.Drops && victim.sheet.SpendLife():
		step.Text = victim.Name + " is struck down, and rises again"
	case assault.Drops:
		victim.sheet.Drop(0)
		step.Text = victim.Name + " is down"
	case assault.Delayed && a.Round > 0:
		victim.Coming = append(victim.Coming, effect)
		step.Text = fmt.Sprintf("%s: %s, in round %d", victim.Name, effect.Name, a.Round+1)
	default:
		a.inflict(victim, effect)
		step.Text = fmt.Sprintf("%s: %s, %s", victim.Name, effect.Name, effect.Until)
	}
	a.account = append(a.account, step)
	if !withstood && effect.Note != "" {
		a.account.Say("%s", effect.Note)
	}
	return withstood
}
