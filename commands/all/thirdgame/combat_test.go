package thirdgame

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (game) Creatures() []string               { return []string{"Rat"} }
func (game) Weapons(*table.Combatant) []string { return []string{"fist"} }

func (g game) Recruit(wanted table.Recruit, _ dice.Source) (table.Sheet, error) {
	kind, err := names.Match("creature", wanted.Kind, g.Creatures())
	if err != nil {
		return nil, err
	}
	creature := g.NewSheet()
	creature.Core().Name, creature.Core().Skills = kind, map[string]int{"Brawl": 2}
	return creature, nil
}

// Attack drops whoever is hit.
func (g game) Attack(_ *table.Fight, strike table.Strike, source dice.Source) (table.Account, error) {
	roll, err := g.Roll(table.Attempt{Ability: strike.Attacker.Sheet().Ability("Brawl"), Modifiers: strike.Modifiers}, source)
	if err != nil {
		return nil, err
	}
	blow := &table.Blow{Attacker: strike.Attacker, Defender: strike.Defender, Weapon: "fist", Attack: &roll, Level: roll.Level}
	if roll.Succeeded() {
		blow.Hit, blow.Incapacitated = true, true
		strike.Defender.Sheet().Core().Down = true
	}
	return table.Account{{Blow: blow}}, nil
}

// Next plays a whole round, in the order of joining.
func (g game) Next(fight *table.Fight, source dice.Source) (account table.Account) {
	for _, who := range fight.Combatants {
		if who.Down() || (!who.Order.Action.Attacks() && !fight.MayAssume(who)) {
			continue
		}
		if target := fight.TargetOf(who); target != nil {
			// No attack is ever refused.
			blow, _ := g.Attack(fight, table.Strike{Attacker: who, Defender: target, Manner: who.Order.Manner}, source)
			account.Add(blow)
		}
	}
	return append(account, fight.OpenRound()...)
}
