package attempt

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// maxComplementary is how many skills one roll can keep the best of.
const maxComplementary = 4

// A subject is what is rolled: dice, or else one skill or several that complement each other.
type subject struct {
	Dice *dice.Expression
	// FromSheet marks dice that hold numbers from a sheet.
	FromSheet bool
	// Parts, of which Dice is the first, are set if the line has several rolls or repeats. Around is as in dice.Line.
	Parts    []Part
	Around   []string
	attempts []table.Attempt
	Comment  string
}

var (
	looksLikeDice = regexp.MustCompile(`(?i)^\s*([^\pL]|d[\d%(]|df\b|(min|max)\s*\()`)
	trailingSum   = regexp.MustCompile(`(\s*[+\-−]\s*\d+)+\s*$`)
	wordOr        = regexp.MustCompile(`(?i)\s+or\s+`)
	wordAs        = regexp.MustCompile(`(?i)\s+as\s+`)
)

// takeApart splits "hide -3 # quietly" into its name, its sum and its comment.
func takeApart(what string) (name, sum, comment string) {
	name, comment, _ = strings.Cut(what, "#")
	sum = trailingSum.FindString(name)
	return strings.TrimSpace(strings.TrimSuffix(name, sum)), sum, strings.TrimSpace(comment)
}

// parsePlain parses what needs no sheet: dice, or one level. For anything else it returns nil.
func parsePlain(what string) *dice.Expression {
	expression, err := dice.Parse(what, nil)
	if err != nil || dice.IsSignedDie(what) {
		return nil
	}
	// In "15 or 12", the parser takes "or 12" for a comment.
	if word, _, _ := strings.Cut(expression.Comment(), " "); !expression.HasDice() && strings.EqualFold(word, "or") {
		return nil
	}
	return expression
}

// A reader reads what to roll against one sheet. Without a sheet, missing says why.
type reader struct {
	game    table.Game
	rules   table.SkillRules
	sheet   table.Sheet
	missing error
	// anySpeciality takes the best one where several would do.
	anySpeciality bool
}

func (r reader) single(what string) (subject, error) {
	body, comment, _ := strings.Cut(what, "#")
	parts := wordOr.Split(body, -1)
	if len(parts) == 1 || r.isLearned(body) {
		return r.one(what)
	}
	if len(parts) > maxComplementary {
		return subject{}, refusal.Newf("A roll keeps the best of at most %d skills.", maxComplementary)
	}
	all := subject{Comment: strings.TrimSpace(comment)}
	for i, part := range parts {
		found, err := r.one(part)
		switch {
		case err != nil:
			return subject{}, err
		case i == 0 && (found.Dice != nil || found.Comment != ""):
			// As in "1d6+str hit or miss", the word belongs to a comment.
			return r.one(what)
		case found.Dice != nil:
			return subject{}, refusal.Newf(
				"\"or\" joins skills, as in /roll rhetoric or law lore. For the better of two sums, use max(1d6, 1d8).")
		}
		next := found.attempts[0]
		repeated := slices.ContainsFunc(all.attempts, func(a table.Attempt) bool { return a.Ability.Name == next.Ability.Name })
		if repeated && !next.Ability.IsBare() {
			return subject{}, refusal.Newf("%s is named twice. \"or\" joins different skills, as in /roll rhetoric or law lore.",
				next.Ability.Name)
		}
		all.attempts = append(all.attempts, next)
	}
	return all, nil
}

// one reads dice, a level, a skill or characteristic by name, or an expression that uses some.
func (r reader) one(what string) (subject, error) {
	expression, notDice := dice.Parse(what, nil)
	switch {
	case notDice == nil:
		return ofExpression(expression)
	case r.sheet == nil:
		return subject{}, r.withoutSheet(what, notDice)
	}
	name, sum, comment := takeApart(what)
	attempt, unknown := r.named(name)
	if !errors.Is(unknown, names.ErrUnknown) && (!strings.ContainsAny(name, "+*/") || r.isWhole(name)) {
		if unknown != nil {
			return subject{}, unknown
		}
		adjustment, err := parseModifiers(sum)
		attempt.Modifiers = append(attempt.Modifiers, adjustment...)
		return subject{attempts: []table.Attempt{attempt}, Comment: comment}, err
	}
	expression, notDice = dice.Parse(r.joinNames(r.withFormulas(what)), r.number)
	switch {
	case notDice == nil && (expression.Comment() == "" || expression.HasDice() || (comment != "" && expression.Comment() == comment)):
		found, err := ofExpression(expression)
		found.FromSheet = true
		if len(found.attempts) > 0 {
			found.attempts[0].Ability.Modifiers = r.rulesOfMultiple(name)
			found.attempts[0].Ability.Multiple = multipleIn(name)
		}
		return found, err
	case notDice != nil && (unknown == nil || looksLikeDice.MatchString(what)):
		return subject{}, refusal.Newf("I cannot read \"%.60s\". %v", what, notDice)
	case unknown == nil:
		return subject{}, refusal.Newf("I cannot read \"%.60s\". Put # before a comment.", what)
	case errors.Is(unknown, names.ErrUnknown):
		return subject{}, refusal.Newf("%v Try one from /character show, dice such as 2d6+3, or a level such as 15.", unknown)
	default:
		return subject{}, unknown
	}
}

// multipleIn reads a formula such as "app*3" or "3×app". For any other it returns zero.
func multipleIn(formula string) table.Multiple {
	left, right, _ := strings.Cut(strings.ReplaceAll(formula, "×", "*"), "*")
	name, factor := strings.TrimSpace(left), strings.TrimSpace(right)
	if _, err := strconv.Atoi(name); err == nil {
		name, factor = factor, name
	}
	key, isNamed := table.CharacteristicNamed(name)
	times, err := strconv.Atoi(factor)
	if !isNamed || err != nil {
		return table.Multiple{}
	}
	return table.Multiple{Of: key, Times: times}
}

// rulesOfMultiple gives a roll such as "con*3" what bears on that characteristic's rolls without changing the figure.
func (r reader) rulesOfMultiple(formula string) table.Modifiers {
	name, _, isMultiple := strings.Cut(formula, "*")
	characteristic, found := table.CharacteristicsOf(r.sheet).Find(strings.TrimSpace(name))
	if !isMultiple || !found {
		return nil
	}
	return table.Filter(r.sheet.Ability(characteristic.Name).Modifiers, func(m table.Modifier) bool { return m.Amount == 0 })
}

// withoutSheet says why something other than plain dice cannot be rolled.
func (r reader) withoutSheet(what string, notDice error) error {
	if !looksLikeDice.MatchString(what) {
		return refusal.Newf("\"%.60s\" is not dice such as 2d6+3, or a skill level such as 15. A skill needs a character. %v",
			what, r.missing)
	}
	if _, err := dice.Parse(what, func(string) (int64, bool) { return 1, true }); err == nil {
		return refusal.Newf("%v A skill or a characteristic inside dice needs a character. %v", notDice, r.missing)
	}
	return notDice
}

func readerFor(c *commands.Context, who *table.Combatant, missing error) reader {
	r := reader{game: c.Game, rules: table.SkillRulesOf(c.Game), missing: missing}
	if who != nil {
		Conceal(c, who)
		r.sheet = who.Sheet()
	}
	return r
}

const (
	// maxLevel keeps a bare level clear of overflow.
	maxLevel = 1_000_000
	// BareName is the name of a level that belongs to no skill.
	BareName = "Skill"
)

func ofExpression(expression *dice.Expression) (subject, error) {
	if expression.HasDice() {
		return subject{Dice: expression, Comment: expression.Comment()}, nil
	}
	ability, err := bareLevel(expression)
	return subject{attempts: []table.Attempt{{Ability: ability}}, Comment: expression.Comment()}, err
}

// bareLevel is the ability that an expression without dice stands for.
func bareLevel(expression *dice.Expression) (table.Ability, error) {
	level, err := expression.Roll(nil)
	if err != nil {
		return table.Ability{}, err
	}
	if level.Total > maxLevel || level.Total < -maxLevel {
		return table.Ability{}, refusal.Newf("A skill level must be within a million of zero, and that is %d.", level.Total)
	}
	ability := table.Ability{Name: BareName, Level: int(level.Total)}
	if sum := level.Detail(80); strings.Contains(sum, " ") {
		ability.Name += " " + markup.Code(sum) + " ="
	}
	return ability, nil
}
