package roll

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

type skillData struct {
	Level  string `json:"level"`
	Value  int    `json:"value"`
	Winner string `json:"winner,omitempty"`
}

func (t *throw) attempt() (table.Attempt, error) {
	c := t.c
	bonus, err := parseBonus(c.Text(bonusOption))
	attempt := table.Attempt{
		Ability: t.ability, Modifiers: slices.Concat(t.adjustment, t.modifiers, bonus),
		Difficulty: table.Difficulty(c.Text(difficultyOption)),
	}
	if c.Has(resistanceOption) {
		attempt.Resistance = new(c.Number(resistanceOption, 0))
	}
	return attempt, err
}

func (t *throw) rollSkill() (result, error) {
	attempt, err := t.attempt()
	if err != nil {
		return result{}, err
	}
	rival, err := findOpponent(t.c)
	if err != nil {
		return result{}, err
	}
	if rival != nil && rival.character != nil && t.actor != nil && rival.character.ID == t.actor.ID {
		return result{}, refusal.Newf("%s needs someone else to roll against.", t.actor.Name())
	}
	var outcome result
	rolls := make([]skillData, t.c.Number(timesOption, 1))
	for i := range rolls {
		roll, err := t.c.Game.Roll(attempt, t.source())
		if err != nil {
			return result{}, err
		}
		rolls[i] = skillData{Level: roll.Level.String(), Value: roll.Value}
		line := t.explainFor(t.actor, roll)
		if rival == nil {
			outcome.lines = append(outcome.lines, line)
		} else if rolls[i].Winner, err = t.oppose(&outcome, line, roll, rival); err != nil {
			return result{}, err
		}
	}
	outcome.data = dataOf(t.c, rolls)
	return outcome, nil
}

// explainFor gives a roll's line, and counts it towards a check if a character made it in earnest.
func (t *throw) explainFor(roller *table.Character, roll table.Roll) string {
	if roller == nil {
		return explain.Roll(roll)
	}
	earned := ""
	if !t.c.Has(timesOption) && t.known != table.OnlyOwner && t.session().Earn(roller, roll, t.knownToOwner(roller)) {
		earned = explain.CheckEarned
	}
	return commands.Dotted(roller.Name(), explain.Roll(roll), earned)
}

// oppose rolls the opponent's dice, adds the contest to the outcome, and returns who won.
func (t *throw) oppose(outcome *result, line string, roll table.Roll, rival *opponent) (string, error) {
	source := t.source()
	// Someone with real dice need not roll for the other side too.
	if t.entered != nil && len(t.entered.Left()) == 0 {
		source = t.c.Dice
	}
	answer, err := t.c.Game.Roll(table.Attempt{Ability: rival.ability, Difficulty: table.Difficulty(t.c.Text(difficultyOption))}, source)
	if err != nil {
		return "", err
	}
	winner, verdict := "none", "Nobody wins"
	switch {
	case roll.Beats(answer):
		winner, verdict = "roller", nameOr(t.actor, "The roller")+" wins"
	case answer.Beats(roll):
		winner, verdict = "opponent", nameOr(rival.character, "The opponent")+" wins"
	}
	opening := []string{markup.Bold(verdict), line}
	if rival.character == nil || !t.c.Campaign.IsGM(rival.character.Owner) {
		outcome.lines = slices.Concat(outcome.lines, opening, []string{"against " + t.explainFor(rival.character, answer)})
		return winner, nil
	}
	// The GM's characters keep their figures to themselves.
	name := rival.character.Name()
	outcome.lines = slices.Concat(outcome.lines, opening, []string{"against " + commands.Dotted(name, answer.Ability.Name, answer.Level.String())})
	outcome.full = slices.Concat(outcome.full, opening, []string{"against " + commands.Dotted(name, explain.Roll(answer))})
	return winner, nil
}

func nameOr(character *table.Character, nobody string) string {
	if character == nil {
		return nobody
	}
	return character.Name()
}
