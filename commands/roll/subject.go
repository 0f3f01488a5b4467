package roll

import (
	"errors"
	"regexp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// mostLevel keeps a bare level clear of overflow.
const mostLevel = 1_000_000

// A subject is what is rolled: dice, or else an ability.
type subject struct {
	dice    *dice.Expression
	ability table.Ability
	// adjustment is a number typed after a skill's name.
	adjustment table.Modifiers
	comment    string
	// actor is nil if no character is involved.
	actor *table.Character
}

var (
	looksLikeDice = regexp.MustCompile(`(?i)^\s*([^\pL]|d[\d%(]|df\b|(min|max)\s*\()`)
	trailingSum   = regexp.MustCompile(`(\s*[+\-−]\s*\d+)+\s*$`)
)

// identify reads what to roll. Dice and numbers come first, and cost no look at a sheet.
func identify(c *commands.Context) (subject, error) {
	what := c.Text(whatOption)
	expression, notDice := dice.Parse(what, nil)
	if notDice == nil && !c.Has(character.Option) {
		return ofExpression(expression, nil)
	}
	actor, err := character.Chosen(c)
	switch {
	case err == nil && notDice == nil:
		return ofExpression(expression, actor)
	case err == nil:
		return onSheet(actor, what)
	case c.Has(character.Option):
		return subject{}, err
	case looksLikeDice.MatchString(what):
		return subject{}, refusal.Of(notDice)
	default:
		return subject{}, refusal.Newf("\"%.60s\" is not dice such as 2d6+3, or a skill level such as 15. A skill needs a character. %v", what, err)
	}
}

// onSheet reads a skill or characteristic by name, or an expression that uses some.
func onSheet(actor *table.Character, what string) (subject, error) {
	named, comment, _ := strings.Cut(what, "#")
	sum := trailingSum.FindString(named)
	ability, unknown := table.FindAbility(actor.Sheet, strings.TrimSpace(strings.TrimSuffix(named, sum)))
	if unknown == nil && !strings.ContainsAny(strings.TrimSuffix(named, sum), "+*/") {
		adjustment, err := parseModifiers(sum, nil)
		if err == nil {
			err = table.Usable(actor.Sheet, ability)
		}
		return subject{ability: ability, adjustment: adjustment, comment: strings.TrimSpace(comment), actor: actor}, err
	}
	expression, notDice := dice.Parse(what, func(name string) (int64, bool) { return table.NumberNamed(actor.Sheet, name) })
	switch {
	case notDice == nil && (expression.Comment() == "" || expression.HasDice() || comment != ""):
		return ofExpression(expression, actor)
	case unknown == nil || (looksLikeDice.MatchString(what) && notDice != nil):
		return subject{}, refusal.Newf("I cannot read \"%.60s\". %v", what, notDice)
	case errors.Is(unknown, names.ErrUnknown):
		return subject{}, refusal.Newf("%v Try one from /character show, dice such as 2d6+3, or a level such as 15.", unknown)
	default:
		return subject{}, unknown
	}
}

func ofExpression(expression *dice.Expression, actor *table.Character) (subject, error) {
	found := subject{comment: expression.Comment(), actor: actor}
	if expression.HasDice() {
		found.dice = expression
		return found, nil
	}
	var err error
	found.ability, err = bareLevel(expression)
	return found, err
}

// bareLevel is the ability that an expression without dice stands for.
func bareLevel(expression *dice.Expression) (table.Ability, error) {
	level, err := expression.Roll(nil)
	if err != nil {
		return table.Ability{}, refusal.Of(err)
	}
	if level.Total > mostLevel || level.Total < -mostLevel {
		return table.Ability{}, refusal.Newf("A skill level must be within a million of zero, and that is %d.", level.Total)
	}
	ability := table.Ability{Name: "Skill", Level: int(level.Total)}
	if sum := level.Detail(80); strings.Contains(sum, " ") {
		ability.Name += " " + markup.Code(sum) + " ="
	}
	return ability, nil
}
