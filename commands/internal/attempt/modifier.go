package attempt

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const maxModifiers = 10

var ModifierOption = &commands.Option{
	Name: "modifier", Description: "Changes to the skill or the total, such as -5 or tired; commas between several",
	Takes:   commands.AnyText,
	Suggest: commands.AfterComma(func(c *commands.Context) []string { return situationNames(c.Game.Features().Situations) }),
}

var (
	// numbered matches signed numbers, with a label before or after them.
	numbered = regexp.MustCompile(`^([^\d+\-]*)((?:[+\-]\s*)?\d{1,6}(?:\s*[+\-]\s*\d{1,6})*)%?([^\d]*)$`)
	number   = regexp.MustCompile(`[+\-]?\d+`)
	bonus    = regexp.MustCompile(`^\+?(\d{1,3})(?:/\+?(\d{1,3}))?$`)
	dashes   = strings.NewReplacer("−", "-", "–", "-")
)

func Modifiers(c *commands.Context) (table.Modifiers, error) {
	return parseModifiers(c.Text(ModifierOption), c.Game.Features().Situations)
}

func skillModifiers(c *commands.Context) (table.Modifiers, error) {
	if !c.Has(ModifierOption) {
		return nil, nil
	}
	general, special := table.SkillRulesOf(c.Game).Circumstances("")
	return parseModifiers(c.Text(ModifierOption), c.Game.Features().Situations, general, special)
}

// parseModifiers reads a list. Where a name fits several situations, an earlier tier wins.
func parseModifiers(text string, tiers ...[]table.Modifier) (table.Modifiers, error) {
	var modifiers table.Modifiers
	for _, part := range names.Split(dashes.Replace(text)) {
		if found := numbered.FindStringSubmatch(part); found != nil && !startsSituation(part, tiers) {
			modifiers = modifiers.With(table.OnSkill, strings.Trim(found[1]+found[3], " ()[]:"), sum(found[2]))
			continue
		}
		situation, err := findSituation(part, tiers)
		if err != nil {
			return nil, refusal.Newf("%v A modifier is a number such as -5, or a situation by name; put commas between several.", err)
		}
		// Nobody is tired twice, by a macro and by hand.
		same := func(m table.Modifier) bool { return m.Name == situation.Name && m.Amount == situation.Amount }
		if !slices.ContainsFunc(modifiers, same) {
			modifiers = append(modifiers, situation)
		}
	}
	if len(modifiers) > maxModifiers {
		return nil, refusal.Newf("A roll takes at most %d modifiers.", maxModifiers)
	}
	return modifiers, nil
}

// startsSituation tells "3 rounds", which begins a situation's name, from "3" and "+3 rounds".
func startsSituation(part string, tiers [][]table.Modifier) bool {
	return strings.Contains(part, " ") && slices.ContainsFunc(slices.Concat(tiers...), func(situation table.Modifier) bool {
		return strings.HasPrefix(situation.Name, strings.ToLower(part))
	})
}

func sum(terms string) (total int) {
	for _, term := range number.FindAllString(strings.Join(strings.Fields(terms), ""), -1) {
		// The pattern admits only numbers that fit.
		amount, _ := strconv.Atoi(term)
		total += amount
	}
	return total
}

func findSituation(query string, tiers [][]table.Modifier) (table.Modifier, error) {
	known := make([][]string, len(tiers))
	for i, tier := range tiers {
		known[i] = situationNames(tier)
	}
	name, err := names.Match("modifier", query, known...)
	if err != nil {
		return table.Modifier{}, err
	}
	return slices.Concat(tiers...)[slices.Index(slices.Concat(known...), name)], nil
}

func situationNames(situations []table.Modifier) []string {
	return prose.Each(situations, func(situation table.Modifier) string { return situation.Name })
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

// DiceModifiers reads what is added to the total of dice, and refuses the options that only a skill roll has.
func DiceModifiers(c *commands.Context, expression *dice.Expression) (table.Modifiers, error) {
	for _, option := range []*commands.Option{DifficultyOption, BonusOption, AgainstOption, ResistanceOption} {
		if c.Has(option) {
			return nil, refusal.Newf("%s is for a skill roll, such as /roll what:15, and not for dice.", option.Name)
		}
	}
	modifiers, err := Modifiers(c)
	if len(modifiers) > 0 && expression.IsComparison() {
		return nil, refusal.Newf("Put the modifier inside a comparison, as in 1d20+2>=15.")
	}
	return modifiers, err
}
