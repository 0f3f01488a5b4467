package combat

import (
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// A spreadParry is a special or better that meets every attack for the rest of the round, one level lower (p. 28).
type spreadParry struct {
	Skill     string      `json:"skill"`
	Effective int         `json:"effective"`
	Level     table.Level `json:"level"`
	Value     int         `json:"value"`
}

func (e *exchange) parry() {
	parry, made := e.defence()
	if !made {
		return
	}
	e.defender.sheet.TryLuck(*e.Attack, &parry)
	e.Parry, e.Hit = &parry, e.Attack.Beats(parry)
	blunted := parry.Level == e.Level || (parry.Level == e.Level-1 && parry.Value >= e.Attack.Value)
	if e.Hit && e.Level > table.Success && blunted {
		e.Level--
	}
}

func (e *exchange) defence() (parry table.Roll, made bool) {
	defender := e.defender
	if kind := defender.sheet.Kind(); kind.SureDodge > 0 {
		return kind.Dodging(), true
	}
	guard, has := defender.guard()
	if !has || defender.unable() != "" {
		return parry, false
	}
	if reason := defender.forbidden(parrying); reason != "" {
		e.remark("no parry: %s", reason)
		return parry, false
	}
	if spread := defender.Round.Spread; spread != nil {
		e.guard = guard
		return table.Roll{
			Ability: table.Ability{Name: spread.Skill, Level: spread.Effective},
			Level:   spread.Level, Faces: []int{spread.Value}, Value: spread.Value, Remarks: []string{"spread"},
		}, true
	}
	if e.parriesLeft(defender) == 0 {
		e.Unguarded = true
		return parry, false
	}
	defender.Round.Parries++
	e.guard = guard
	modifiers := e.attacker.sheet.Modifiers(table.Incoming, parrying).With(table.OnValue, "unarmed", defender.handicap(guard, e.weapon))
	ability := e.attacker.evensOut(defender.ability(guard.skill, parrying))
	attempt := table.Attempt{Ability: ability, Modifiers: modifiers, Difficulty: e.difficultyWith(defender)}
	parry = attempt.Meeting(*e.Attack, skills.Roll, e.dice("parry"))
	if parry.Level > table.Success && e.spreadsParry() {
		parry.Remarks = append(parry.Remarks, "a "+parry.Level.String()+" spread over every attack")
		parry.Level--
		defender.Round.Spread = &spreadParry{Skill: parry.Ability.Name, Effective: parry.Effective, Level: parry.Level, Value: parry.Value}
	}
	return parry, true
}

// spreadsParry is the defender's choice (p. 28). Without one, a parry spreads when attacks outnumber actions.
func (e *exchange) spreadsParry() bool {
	if choice, made := e.defender.Order.Modifiers.Find(skills.Spreads); made {
		return choice.Amount > 0
	}
	return e.attacksComing(e.defender) > e.parriesLeft(e.defender)
}

// parriesLeft counts the actions that nothing else is waiting for. Someone aware who has lost them all still has one (p. 28).
func (a *arena) parriesLeft(f *fighter) int {
	if f.actions() == 0 {
		return max(0, 1-f.Round.Parries)
	}
	if f.Order.Action == table.Flee && !a.passed(movePhase) && !f.Round.Moved {
		if f.backsAway() {
			return max(0, f.actionsLeft()-1)
		}
		return 0
	}
	return f.actionsLeft() - a.blowsToCome(f)
}

func (a *arena) attacksComing(at *fighter) (count int) {
	for _, enemy := range a.fighters {
		if enemy.Order.Target == at.ID && !enemy.wielded().IsMissile() {
			count += a.blowsToCome(enemy)
		}
	}
	return count
}
