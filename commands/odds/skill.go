package odds

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
)

type skillData struct {
	Levels  map[string]float64 `json:"levels"`
	Success float64            `json:"success"`
	// Chance is that of winning an opposed roll, and otherwise of success.
	Chance float64  `json:"chance"`
	Loses  *float64 `json:"loses,omitempty"`
}

func ofSkill(c *commands.Context, question attempt.Question) (commands.Reply, error) {
	rival := question.Rival
	if err := cmp.Or(refuseAny(c, "dice, such as 2d6", atLeastOption), admit(c, question.Actor)); err != nil {
		return commands.Reply{}, err
	}
	if rival != nil {
		if err := admit(c, rival.Who); err != nil {
			return commands.Reply{}, err
		}
	}
	return later(c, func() (found answer, err error) {
		rolls, skills, err := bestOf(question)
		if err != nil {
			return found, err
		}
		levels, subject := rolls.Levels(), prose.Dotted(nameOf(question.Actor), strings.Join(skills, " or "))+circumstances(c)
		data := skillData{Levels: dataOfLevels(levels), Success: dice.Settled(levels.Success()), Chance: dice.Settled(levels.Success())}
		found.lines = []string{fmt.Sprintf("%s succeeds %s of the time.", subject, percent(data.Success)), describeLevels(levels)}
		found.chart = chartOfLevels(subject, levels)
		if rival != nil {
			var opposing table.Roll
			contest, err := rolls.Against(func(opposed table.Ability) (exact.Rolls, error) {
				answers, err := exact.Roll(func(source dice.Source) (table.Roll, error) {
					return question.Game.Roll(rival.Attempt(c, opposed), source)
				})
				if err == nil {
					opposing = answers[0].Result
				}
				return answers, err
			})
			if err != nil {
				return found, err
			}
			data.Chance, data.Loses = dice.Settled(contest.Wins), new(dice.Settled(contest.Loses))
			neither, other := max(0, dice.Settled(1-contest.Wins-contest.Loses)), prose.Dotted(nameOf(rival.Who), explain.Skill(opposing))
			found.lines[0] = fmt.Sprintf("%s beats %s %s of the time, and loses %s; nobody wins %s.",
				subject, other, percent(data.Chance), chart.Percent(*data.Loses), chart.Percent(neither))
			found.chart = chartOfChances(subject+" against "+other, []string{"wins", "nobody wins", "loses"}, data.Chance, neither, *data.Loses)
		}
		found.data = commands.DataOf(data)
		return found, nil
	})
}

// bestOf gives the ways of the roll that counts, and words each skill.
func bestOf(question attempt.Question) (best exact.Rolls, skills []string, err error) {
	for _, each := range question.Attempts {
		rolls, err := exact.Roll(func(source dice.Source) (table.Roll, error) {
			one, err := attempt.Each(question.Game, []table.Attempt{each}, question.Rival, source)
			if err != nil {
				return table.Roll{}, err
			}
			return one[0], nil
		})
		if err != nil {
			return nil, nil, err
		}
		if skills = append(skills, explain.Skill(rolls[0].Result)); best != nil {
			rolls = best.Or(rolls)
		}
		best = rolls
	}
	return best, skills, nil
}

// circumstances names the terms of a roll that its sum does not show.
func circumstances(c *commands.Context) string {
	var terms []string
	if difficulty := attempt.Difficulty(c); difficulty != "" && difficulty != table.Normal {
		terms = append(terms, string(difficulty))
	}
	for _, option := range []*commands.Option{attempt.BonusOption, attempt.ResistanceOption} {
		if c.Has(option) {
			terms = append(terms, option.Name+" "+c.Text(option))
		}
	}
	if terms == nil {
		return ""
	}
	return " (" + strings.Join(terms, ", ") + ")"
}

func nameOf(who *table.Combatant) string {
	if who == nil {
		return ""
	}
	return who.Name
}
