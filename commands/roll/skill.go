package roll

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// procedureFamily is the command under which a game keeps the procedures of its skills.
const procedureFamily = "skill"

type skillData struct {
	Level string `json:"level"`
	// Value is nil for a foe, whose figures are secret.
	Value *int `json:"value,omitempty"`
	// Skill is the one that counted, of several.
	Skill  string `json:"skill,omitempty"`
	Winner string `json:"winner,omitempty"`
}

func (t *throw) rollSkill() (outcome result, err error) {
	c := t.c
	attempts, rival, err := t.Contest()
	if err != nil {
		return outcome, err
	}
	if len(attempts) == 1 && !attempts[0].Ability.IsBare() {
		t.skill = attempts[0].Ability.Name
	}
	all := make([]skillData, c.Number(attempt.TimesOption, 1))
	for i := range all {
		if all[i], err = t.rollOnce(&outcome, attempts, rival); err != nil {
			return outcome, err
		}
	}
	outcome.data = dataOf(c, all)
	if isFoe(t.Actor) {
		public := make([]skillData, len(all))
		for i, facts := range all {
			public[i] = skillData{Level: facts.Level, Winner: facts.Winner}
		}
		outcome.data, outcome.fullData = dataOf(c, public), outcome.data
	}
	return outcome, nil
}

// rollOnce draws the roller's dice, then the opponent's, and adds their lines to the outcome.
func (t *throw) rollOnce(outcome *result, attempts []table.Attempt, rival *attempt.Opponent) (skillData, error) {
	rolls, err := attempt.Each(t.game, attempts, rival, t.source())
	if err != nil {
		return skillData{}, err
	}
	best := rolls[table.Best(rolls)]
	if err := t.checkBare(best); err != nil {
		return skillData{}, err
	}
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
		answer, err = t.game.Roll(rival.Attempt(t.c, best.Ability), t.entered.LeftOr(t.c.Dice))
		if err != nil {
			return facts, err
		}
		facts.Winner = attempt.Winner(best, answer)
		verdict = t.winnerName(facts.Winner, rival) + " wins"
	}
	if verdict != "" {
		outcome.add(markup.Bold(verdict), markup.Bold(verdict))
	}
	for _, roll := range rolls {
		outcome.add(t.explain(t.Actor, roll))
	}
	if rival != nil {
		line, full := t.explain(rival.Who, answer)
		outcome.add("against "+line, "against "+full)
	}
	t.followUp(outcome, best, answer)
	outcome.next = t.sequel(best)
	return facts, nil
}

// checkBare refuses a roll that belongs to another command.
func (t *throw) checkBare(roll table.Roll) error {
	if t.Actor == nil || t.Actor.Character == nil {
		return nil
	}
	for _, each := range attempt.Outcomes(t.c, roll, table.Roll{}) {
		if each.Instead != "" {
			return refusal.Newf("The uses of %s are counted. Roll it with %s", roll.Ability.Name, each.Instead)
		}
	}
	return nil
}

// followUp tells and applies what a skill's own entry makes of a roll.
func (t *throw) followUp(outcome *result, roll, answer table.Roll) {
	if t.Actor == nil || t.c.Has(attempt.TimesOption) {
		return
	}
	var account table.Account
	for _, each := range attempt.Outcomes(t.c, roll, answer) {
		if !each.TellsLevel || !isFoe(t.Actor) {
			account.Refer(table.Entry{Judge: each.Judge})
		}
		if t.audience != table.Everyone || t.Actor.Hidden {
			each = each.Unseen()
		}
		if each.TakesAction {
			account.Add(t.spendAction())
		}
		if each.Acts() {
			account.Add(t.befall(each, roll.Ability.Name))
		}
	}
	if len(account) > 0 {
		told := explain.Teller{}.Account(account)
		outcome.add(told, told)
	}
}

// inScene finds the roller among those whom the scene saves.
func (t *throw) inScene() (*scene.Scene, *table.Combatant) {
	s, who := scene.Load(t.c), t.Actor
	if who.Character != nil {
		who = s.Of(who.Character)
	} else if at := slices.IndexFunc(s.Combatants, func(each *table.Combatant) bool { return each.ID == who.ID }); at >= 0 {
		who = s.Combatants[at]
	}
	return s, who
}

// spendAction spares one who has declared the deed, and one who rolls to notice an ambush.
func (t *throw) spendAction() (account table.Account) {
	spend := t.c.Game.Features().SpendAction
	s, who := t.inScene()
	isSpared := who.Order.Action == table.Other || slices.ContainsFunc(*who.Effects(), table.IsSurprise)
	if spend == nil || !who.InFight() || s.Round == 0 || isSpared {
		return nil
	}
	if err := spend(who); err != nil {
		account.AskGM("%v The roll stands only if it was called for.", err)
		return account
	}
	s.Save()
	account.Say("That takes an action.")
	return account
}

func (t *throw) befall(outcome table.Outcome, skill string) table.Account {
	s, who := t.inScene()
	account := outcome.Befall(s.Fight, who, skill)
	if len(account) > 0 {
		s.Save()
	}
	return account
}

func (t *throw) winnerName(winner string, rival *attempt.Opponent) string {
	switch {
	case winner == attempt.RollerWins:
		return attempt.NameOr(t.Actor, "The roller")
	case winner == attempt.NobodyWins:
		return "Nobody"
	case rival.Who != nil && rival.Who.Hidden:
		return "The opponent"
	default:
		return attempt.NameOr(rival.Who, "The opponent")
	}
}

// explain gives a roll's line for the table and for the GM, and counts it towards a check if it was made in earnest.
func (t *throw) explain(who *table.Combatant, roll table.Roll) (line, full string) {
	teller, account := explain.Teller{ForGM: true}, table.Account{{Who: who, Roll: &roll}}
	roller := partyCharacter(who)
	if roller != nil && !t.c.Has(attempt.TimesOption) && t.audience != table.OnlyOwner {
		earned := t.session().Earn(roller, roll, t.knownToOwner(roller))
		teller.Earned = map[*table.Roll]bool{&roll: earned}
	}
	full = teller.Account(account)
	switch {
	case who != nil && who.Hidden:
		return "someone unseen", full
	case !isFoe(who):
		return full, full
	case roll.Ability.IsBare():
		// Its name spells out the sum.
		roll.Ability.Name = attempt.BareName
	}
	return explain.Teller{}.Account(account), full
}

// sequel offers the procedure that a success leads on to.
func (t *throw) sequel(roll table.Roll) []commands.Button {
	roller := partyCharacter(t.Actor)
	if roller == nil || !roll.Succeeded() {
		return nil
	}
	procedure := table.SkillRulesOf(t.c.Game).Sequel(roll.Ability)
	if procedure == "" {
		return nil
	}
	return []commands.Button{{Label: prose.Capital(procedure), Route: commands.To(procedureFamily+" "+procedure, roster.Ref(roller))}}
}
