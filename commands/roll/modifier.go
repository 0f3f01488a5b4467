package roll

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const mostModifiers = 10

// ModifierOption takes numbers and named situations.
var ModifierOption = &commands.Option{
	Name: "modifier", Description: "Changes to the skill or the total, such as -5 or tired; commas between several",
	Suggest: commands.AfterComma(func(c *commands.Context) []string { return situationNames(c.Game.Situations()) }),
}

var (
	// numbered is signed numbers, with a label before or after them.
	numbered = regexp.MustCompile(`^([^\d+\-]*)((?:[+\-]\s*)?\d{1,6}(?:\s*[+\-]\s*\d{1,6})*)%?([^\d]*)$`)
	number   = regexp.MustCompile(`[+\-]?\d+`)
	bonus    = regexp.MustCompile(`^\+?(\d{1,3})(?:/\+?(\d{1,3}))?$`)
	dashes   = strings.NewReplacer("−", "-", "–", "-")
)

// Modifiers reads ModifierOption.
func Modifiers(c *commands.Context) (table.Modifiers, error) {
	return parseModifiers(c.Text(ModifierOption), c.Game.Situations())
}

func parseModifiers(text string, situations []table.Modifier) (table.Modifiers, error) {
	var modifiers table.Modifiers
	for _, part := range names.Split(dashes.Replace(text)) {
		if found := numbered.FindStringSubmatch(part); found != nil {
			sum := 0
			for _, term := range number.FindAllString(strings.ReplaceAll(found[2], " ", ""), -1) {
				// The pattern admits only numbers that fit.
				amount, _ := strconv.Atoi(term)
				sum += amount
			}
			modifiers = modifiers.With(table.OnSkill, strings.Trim(found[1]+found[3], " ()[]:"), sum)
			continue
		}
		known := situationNames(situations)
		name, err := names.Match("modifier", part, known)
		if err != nil {
			return nil, refusal.Newf("%v A modifier is a number such as -5, or a situation by name; put commas between several.", err)
		}
		modifiers = append(modifiers, situations[slices.Index(known, name)])
	}
	if len(modifiers) > mostModifiers {
		return nil, refusal.Newf("A roll takes at most %d modifiers.", mostModifiers)
	}
	return modifiers, nil
}

func situationNames(situations []table.Modifier) []string {
	all := make([]string, len(situations))
	for i, situation := range situations {
		all[i] = situation.Name
	}
	return all
}

func parseBonus(text string) (table.Modifiers, error) {
	if text == "" {
		return nil, nil
	}
	found := bonus.FindStringSubmatch(strings.ReplaceAll(text, " ", ""))
	if found == nil {
		return nil, refusal.Newf("A bonus looks like +1/+5: first to the die, then to overcome. \"%.30s\" does not.", text)
	}
	// The pattern admits only numbers that fit, and a missing one is 0.
	toDie, _ := strconv.Atoi(found[1])
	toOvercome, _ := strconv.Atoi(found[2])
	return table.Modifiers{}.With(table.OnDie, "", toDie).With(table.OnOvercome, "", toOvercome), nil
}
