package arena

import (
	"errors"
	"slices"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const AttackName = "combat attack"

// NamedStrike lacks a defender if none was named or declared. A button never assumes one, so a doubled press strikes no second blow.
func (e *Arena) NamedStrike() (strike table.Strike, err error) {
	if strike.Attacker, err = e.Fighter(); err != nil {
		return strike, err
	}
	order := strike.Attacker.Order
	if strike.Manner = order.Manner; !slices.Contains(e.Rules.Weapons(strike.Attacker), order.Weapon) {
		strike.Weapon = ""
	}
	switch declared := e.Combatant(order.Target); {
	case e.c.Has(TargetOption):
		if strike.Defender, err = e.Target(); errors.Is(err, names.ErrUnknown) && !e.Fighting() {
			strike.Defender, err = e.passingCreature(err)
		}
	case declared != nil && !declared.Down() && !declared.Hidden && order.Action.Attacks() && !e.c.Has(StepOption):
		strike.Defender = declared
	}
	return strike, err
}

// passingCreature is the target of one blow outside a fight. It is not kept.
func (e *Arena) passingCreature(unknown error) (*table.Combatant, error) {
	sheet, err := e.Rules.Recruit(table.Recruit{Kind: e.c.Text(TargetOption)}, e.c.Dice)
	if errors.Is(err, names.ErrUnknown) {
		return nil, unknown
	} else if err != nil {
		return nil, err
	}
	creature := e.Blank()
	creature.Name, creature.Side, creature.Own = sheet.Core().Name, table.Foes, sheet
	return creature, nil
}
