package odds

import (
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

func ofSkill(c *commands.Context, q question) (commands.Reply, error) {
	if err := refuseAny(c, "dice, such as 2d6", atLeastOption); err != nil {
		return commands.Reply{}, err
	}
	involved := []*table.Combatant{q.actor}
	if q.rival != nil {
		involved = append(involved, q.rival.Who)
	}
	if err := admit(c, involved...); err != nil {
		return commands.Reply{}, err
	}
	return later(c, func() (answer, error) { return answerOfSkill(c, q) })
}

func answerOfSkill(c *commands.Context, q question) (found answer, err error) {
	rolls, skills, err := bestOf(q)
	if err != nil {
		return found, err
	}
	subject := prose.Dotted(attempt.NameOr(q.actor, ""), strings.Join(skills, " or ")) + circumstances(c)
	levels := rolls.Levels()
	success := dice.Settled(levels.Success())
	data := skillData{Levels: dataOfLevels(levels), Success: success, Chance: success}
	found.lines = []string{fmt.Sprintf("%s succeeds %s of the time.", subject, percent(success)), describeLevels(levels)}
	found.chart = chartOfLevels(subject, levels)
	if rival := q.rival; rival != nil {
		var opposing table.Roll
		contest, err := rolls.Against(func(opposed table.Ability) (exact.Rolls, error) {
			answers, err := exact.Roll(func(source dice.Source) (table.Roll, error) {
				return q.game.Roll(rival.Attempt(c, opposed), source)
			})
			if err == nil {
				opposing = answers[0].Result
			}
			return answers, err
		})
		if err != nil {
			return found, err
		}
		wins, loses := dice.Settled(contest.Wins), dice.Settled(contest.Loses)
		neither := max(0, dice.Settled(1-contest.Wins-contest.Loses))
		other := prose.Dotted(attempt.NameOr(rival.Who, ""), explain.Skill(opposing))
		data.Chance, data.Loses = wins, &loses
		found.lines[0] = fmt.Sprintf("%s beats %s %s of the time, and loses %s; nobody wins %s.",
			subject, other, percent(wins), chart.Percent(loses), chart.Percent(neither))
		found.chart = chartOfChances(subject+" against "+other, []string{"wins", "nobody wins", "loses"}, wins, neither, loses)
	}
	found.data = commands.DataOf(data)
	return found, nil
}

// bestOf lists the ways in which the best of the question's attempts can fall, and words each skill.
func bestOf(q question) (best exact.Rolls, skills []string, err error) {
	for _, each := range q.attempts {
		rolls, err := exact.Roll(func(source dice.Source) (table.Roll, error) {
			one, err := attempt.Each(q.game, []table.Attempt{each}, q.rival, source)
			if err != nil {
				return table.Roll{}, err
			}
			return one[0], nil
		})
		if err != nil {
			return nil, nil, err
		}
		skills = append(skills, explain.Skill(rolls[0].Result))
		if best != nil {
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
	return prose.Optional(" (%s)", strings.Join(terms, ", "))
}
