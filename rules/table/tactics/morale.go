package tactics

import (
	"slices"

	"lawspeaker/rules/table"
)

// A breakingPoint is when a fight counts as lost: no more than one part in so many of the side is left, and it faces such odds.
type breakingPoint struct{ part, odds float64 }

var breakingPoints = map[table.Tactic]breakingPoint{
	table.Cautious: {part: 2, odds: 1.25},
	table.Steady:   {part: 3, odds: 2},
	table.Fierce:   {part: 4, odds: 3},
}

// A muster is how many a side began with, and what is left of them. Someone battered counts as a half.
type muster struct{ all, left float64 }

func (t *Tactician) mettle(who *table.Combatant) table.Mettle {
	if t.cunning == nil {
		return table.Mettle{}
	}
	return t.cunning.Mettle(who)
}

func (t *Tactician) muster(side table.Side) (m muster) {
	for _, who := range t.fight.Combatants {
		if who.Side != side {
			continue
		}
		m.all++
		switch {
		case who.Morale != "" || !who.CanFight():
		case t.mettle(who).Battered:
			m.left += 0.5
		default:
			m.left++
		}
	}
	return m
}

func (t *Tactician) checkMorale() (account table.Account) {
	for _, who := range t.fight.Combatants {
		if who.Morale == table.Fleeing {
			account.Add(t.getAway(who))
		}
	}
	party, foes := t.muster(table.Party), t.muster(table.Foes)
	for _, who := range t.fight.Combatants {
		own, enemy := party, foes
		if who.Side == table.Foes {
			own, enemy = foes, party
		}
		if t.hasLost(who, own, enemy) {
			account.Add(t.giveUp(who))
		}
	}
	return account
}

func (t *Tactician) hasLost(who *table.Combatant, own, enemy muster) bool {
	if own.left == own.all || !t.thinksFor(who) {
		return false
	}
	point, breaks := breakingPoints[t.TacticOf(who)]
	return breaks && own.left*point.part <= own.all && enemy.left >= own.left*point.odds
}

// TacticOf keeps a player's own creature in the fight until that player says otherwise.
func (t *Tactician) TacticOf(who *table.Combatant) table.Tactic {
	switch {
	case who.Tactic != "":
		return who.Tactic
	case who.Given != nil || t.mettle(who).Fearless:
		return table.ToTheDeath
	default:
		return table.Steady
	}
}

// giveUp has someone yield if they cannot run, or have an enemy upon them; and otherwise flee. One who can do neither fights on.
func (t *Tactician) giveUp(who *table.Combatant) table.Account {
	mettle := t.mettle(who)
	mayYield := !mettle.Wild && who.Tactic != table.Fierce
	switch {
	case mayYield && (mettle.Lame || t.isPressed(who)):
		t.fight.Quit(who, table.Captive)
		return news(who, " yields, and is a captive.")
	case !mettle.Lame:
		who.Flee()
		return news(who, " turns to flee.")
	default:
		return nil
	}
}

func (t *Tactician) isPressed(who *table.Combatant) bool {
	return slices.ContainsFunc(t.fight.Combatants, func(enemy *table.Combatant) bool {
		isUpon := enemy.Order.Target == who.ID && enemy.Order.Action.Attacks() && !enemy.Back && enemy.Gap(who) <= table.MeleeGap
		return isUpon && enemy.CanFight()
	})
}

// getAway ends a round of flight. One who has been stopped must think again.
func (t *Tactician) getAway(who *table.Combatant) table.Account {
	if !who.CanFight() || t.mettle(who).Lame {
		who.Morale, who.Order = "", table.Order{}
		return nil
	}
	t.fight.Quit(who, table.Fled)
	return news(who, " gets away.")
}

func news(who *table.Combatant, deed string) table.Account {
	return table.Account{{Who: who, Text: who.Name + deed, Outcome: true}}
}
