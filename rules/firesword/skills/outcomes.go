package skills

import (
	_ "embed"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// An outcome is a table.Outcome, and the rolls that bring it.
type outcome struct {
	table.Outcome
	Skill string
	// Failed is for a roll that did not succeed. Level, if given, is for that level alone.
	Failed bool
	Level  string
	// With names a modifier that the roll must have, Without one that it must not, and Against the skill that must oppose it.
	With, Without, Against string
	// The skill's own level must be at least From and, if that is given, under Below.
	From, Below int
}

//go:embed outcomes.toml
var outcomesTOML string

var outcomes = table.MustLoad[struct{ Outcomes []outcome }](outcomesTOML).Outcomes

// Fleeting makes a roll of the skill an event, which uses up the effects that end on its name (p. 149).
const Fleeting table.Aspect = "fleeting"

// Brief makes a roll of any skill the event Rolls.
const Brief table.Aspect = "brief"

const Rolls = "rolls"

// EndsOnCritical is Fleeting for a critical alone, as the event "critical Power" (p. 145).
const EndsOnCritical table.Aspect = "ends on critical"

// Lent is how much of a bonus to a skill counts as the bearer's own knowledge (p. 70).
const Lent table.Aspect = "lent skill"

// Known is a skill's level, with what is Lent.
func Known(ability table.Ability) int { return ability.Level + ability.Modifiers.Sum(Lent) }

// Outcomes returns what the skills' own entries make of a roll. Opposed is zero if nothing opposed it.
func Outcomes(roll table.Roll, opposed table.Ability) (found []table.Outcome) {
	if roll.Ability.Characteristic && roll.Modifiers.Has(Sure) {
		found = append(found, table.Outcome{Spends: table.Luck, Regardless: true})
	}
	skill := table.BaseSkill(roll.Ability.Name)
	if opposed.Name == "" && (skill == "Spot" || skill == "Lightfingers") {
		// Looking around and picking a lock (pp. 28-29).
		found = append(found, table.Outcome{TakesAction: true})
	}
	if roll.Modifiers.Has(Fleeting) {
		found = append(found, table.Outcome{Spends: skill, Regardless: true})
	}
	if roll.Modifiers.Has(Brief) {
		found = append(found, table.Outcome{Spends: Rolls})
	}
	if roll.Level >= table.Critical && roll.Modifiers.Has(EndsOnCritical) {
		found = append(found, table.Outcome{Spends: "critical " + skill})
	}
	for at := range outcomes {
		if each := &outcomes[at]; each.concerns(roll) && each.follows(roll) && each.suits(roll, opposed) {
			outcome := each.Outcome
			outcome.TellsLevel = each.goesByLevel()
			found = append(found, outcome)
		}
	}
	return found
}

func (o *outcome) goesByLevel() bool { return o.From > 0 || o.Below > 0 }

// concerns is true of a roll of the skill and, unless its own level matters, of one that stands in for it.
func (o *outcome) concerns(roll table.Roll) bool {
	standsIn := func(m table.Modifier) bool {
		meant, marked := strings.CutPrefix(m.Name, StandInMark)
		return marked && meant == o.Skill
	}
	return o.Skill == table.BaseSkill(roll.Ability.Name) || (!o.goesByLevel() && slices.ContainsFunc(roll.Modifiers, standsIn))
}

func (o *outcome) follows(roll table.Roll) bool {
	if o.Level != "" {
		return o.Level == roll.Level.String()
	}
	return o.Failed != roll.Succeeded()
}

func (o *outcome) suits(roll table.Roll, opposed table.Ability) bool {
	has := func(name string) bool {
		return slices.ContainsFunc(roll.Modifiers, func(m table.Modifier) bool { return m.Name == name })
	}
	level := Known(roll.Ability)
	inRange := level >= o.From && (o.Below == 0 || level < o.Below)
	return inRange && (o.With == "" || has(o.With)) && (o.Without == "" || !has(o.Without)) &&
		(o.Against == "" || o.Against == opposed.Name)
}
