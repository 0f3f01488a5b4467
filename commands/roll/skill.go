package roll

import (
	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// procedureFamily is the command under which a game keeps the procedures of its skills.
const procedureFamily = "skill"

type skillData struct {
	Level string `json:"level"`
	// Value is nil where a foe's figures are hidden.
	Value *int `json:"value,omitempty"`
	// Skill is the one that counted, of several.
	Skill  string `json:"skill,omitempty"`
	Winner string `json:"winner,omitempty"`
}

// contest completes the attempts, and finds who opposes them.
func (t *throw) contest() (attempts []table.Attempt, rival *Opponent, err error) {
	if attempts, err = withOptions(t.c, t.sheet, t.attempts); err != nil {
		return nil, nil, err
	}
	if rival, err = FindOpponent(t.c, nil); err == nil && rival != nil && rival.Who != nil && t.actor != nil && rival.Who.Name == t.actor.Name {
		err = refusal.Newf("%s needs someone else to roll against.", t.actor.Name)
	}
	return attempts, rival, err
}

func (t *throw) rollSkill() (outcome result, err error) {
	c := t.c
	attempts, rival, err := t.contest()
	if err != nil {
		return outcome, err
	}
	all := make([]skillData, c.Number(timesOption, 1))
	for i := range all {
		if all[i], err = t.rollOnce(&outcome, attempts, rival); err != nil {
			return outcome, err
		}
	}
	if outcome.data = dataOf(c, all); isFoe(t.actor) {
		veiled := make([]skillData, len(all))
		for i, facts := range all {
			veiled[i] = skillData{Level: facts.Level, Winner: facts.Winner}
		}
		outcome.data, outcome.fullData = dataOf(c, veiled), outcome.data
	}
	return outcome, nil
}

// rollOnce draws the roller's dice, then the opponent's, and adds their lines to the outcome.
func (t *throw) rollOnce(outcome *result, attempts []table.Attempt, rival *Opponent) (skillData, error) {
	rolls, err := Each(t.game, attempts, rival, t.source())
	if err != nil {
		return skillData{}, err
	}
	best := rolls[table.Best(rolls)]
	facts, verdict := skillData{Level: best.Level.String(), Value: &best.Value}, ""
	if len(rolls) > 1 {
		verdict = prose.Capital(facts.Level)
		if !best.Ability.IsBare() {
			facts.Skill = best.Ability.Name
		}
		if best.Succeeded() && facts.Skill != "" {
			verdict += " with " + facts.Skill
		}
	}
	var answer table.Roll
	if rival != nil {
		source := t.source()
		// Someone with real dice need not roll for the other side too.
		if t.entered != nil && len(t.entered.Left()) == 0 {
			source = t.c.Dice
		}
		if answer, err = t.game.Roll(rival.Attempt(t.c, best.Ability), source); err != nil {
			return facts, err
		}
		facts.Winner = Winner(best, answer)
		verdict = t.winnerName(facts.Winner, rival) + " wins"
	}
	if verdict != "" {
		outcome.add(markup.Bold(verdict), markup.Bold(verdict))
	}
	for _, roll := range rolls {
		outcome.add(t.explain(t.actor, roll))
	}
	if rival != nil {
		line, full := t.explain(rival.Who, answer)
		outcome.add("against "+line, "against "+full)
	}
	outcome.next = t.sequel(best)
	return facts, nil
}

func (t *throw) winnerName(winner string, rival *Opponent) string {
	switch {
	case winner == RollerWins:
		return nameOr(t.actor, "The roller")
	case winner == NobodyWins:
		return "Nobody"
	case rival.Who != nil && rival.Who.Hidden:
		return "The opponent"
	default:
		return nameOr(rival.Who, "The opponent")
	}
}

// explain gives a roll's line for the table and for the GM, and counts it towards a check if it was made in earnest.
func (t *throw) explain(who *table.Combatant, roll table.Roll) (line, full string) {
	teller, account := explain.Teller{ForGM: true}, table.Account{{Who: who, Roll: &roll}}
	roller := partyCharacter(who)
	if roller != nil && !t.c.Has(timesOption) && t.known != table.OnlyOwner && t.session().Earn(roller, roll, t.knownToOwner(roller)) {
		teller.Earned = map[*table.Roll]bool{&roll: true}
	}
	switch full = teller.Account(account); {
	case who != nil && who.Hidden:
		return "someone unseen", full
	case !isFoe(who):
		return full, full
	case roll.Ability.IsBare():
		// Its name spells out the sum.
		roll.Ability.Name = bareName
	}
	return explain.Teller{}.Account(account), full
}

// sequel offers the procedure that a success leads on to.
func (t *throw) sequel(roll table.Roll) []commands.Button {
	roller := partyCharacter(t.actor)
	if roller == nil || !roll.Succeeded() {
		return nil
	}
	procedure := table.SkillRulesOf(t.c.Game).Sequel(roll.Ability)
	if procedure == "" {
		return nil
	}
	return []commands.Button{{Label: prose.Capital(procedure), Route: commands.To(procedureFamily+" "+procedure, character.Ref(roller))}}
}
