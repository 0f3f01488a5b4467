package spirits

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// MaxRounds ends a spirit combat that neither side can win.
const MaxRounds = 50

type Ending string

const (
	Defeat     Ending = "defeat"
	Withdrawal Ending = "withdrawal"
	StandOff   Ending = "stand-off"
	// Unfought is one that did not begin, and Declared one that waits for its phase.
	Unfought Ending = "unfought"
	Declared Ending = "declared"
)

// A Result is what anyone at the table can tell of a spirit combat.
type Result struct {
	Ending Ending `json:"ending"`
	Winner string `json:"winner,omitempty"`
	Rounds int    `json:"rounds"`
}

// A duel is the exchanges of one spirit combat (p. 36).
type duel struct {
	Result
	source dice.Source
	steps  table.Account
	// winner is nil unless the loser was defeated. One who withdraws is the loser.
	winner, loser *contender
	dominance     int
	// marginal is a defeat by a die that equals the dominance.
	marginal bool
}

// fightOut has two contenders attack by turns until one is defeated or withdraws.
func fightOut(opener, other *contender, source dice.Source) *duel {
	d := &duel{source: source}
	for d.Ending == "" {
		if d.Rounds == MaxRounds {
			d.Ending = StandOff
			break
		}
		d.Rounds++
		if opener.wantsOut() && IsDiscorporate(opener.Combatant) {
			// A shaman who began the fight can leave it without a roll.
			d.Ending, d.loser = Withdrawal, opener
			break
		}
		d.attack(opener, other)
		if d.Ending == "" && (d.Rounds > 1 || !other.peaceable) {
			d.attack(other, opener)
		}
	}
	d.steps.Conclude("%s", d.headline(opener, other))
	return d
}

func (d *duel) headline(opener, other *contender) string {
	switch d.Ending {
	case Defeat:
		return fmt.Sprintf("%s defeats %s in round %d of spirit combat", d.winner.Name, object(d.loser), d.Rounds)
	case Withdrawal:
		return fmt.Sprintf("%s withdraws in round %d of spirit combat", d.loser.Name, d.Rounds)
	default:
		return fmt.Sprintf("%s and %s part after %d rounds of spirit combat, neither beaten", opener.Name, object(other), d.Rounds)
	}
}

// object is a contender's name within a sentence.
func object(c *contender) string {
	if c.Name == unseen {
		return "the spirit"
	}
	return c.Name
}

// attack is one attack and its defence. Only the one that ends the fight is told in the brief account.
func (d *duel) attack(attacker, defender *contender) {
	start := len(d.steps)
	attack := d.best(attacker.means(defender, false), fmt.Sprintf("attacks in round %d", d.Rounds))
	defence := d.defend(defender.means(attacker, true))
	switch {
	case !attack.Beats(defence):
	case attacker.wantsOut():
		d.Ending, d.loser = Withdrawal, attacker
	default:
		d.dominate(attacker, defender)
	}
	for at := start; d.Ending == "" && at < len(d.steps); at++ {
		step := &d.steps[at]
		step.Detail = step.Roll == nil || !step.Roll.EarnsCheck || step.Who.Character == nil || step.Who.Side != table.Party
	}
}

func (d *duel) defend(all []means) table.Roll {
	roll, immune := sheet.Immune(all[0].ability)
	if !immune {
		return d.best(all, "defends")
	}
	d.steps = append(d.steps, table.Step{Who: all[0].who, Text: all[0].who.Name + " defends", Roll: &roll})
	return roll
}

func (d *duel) best(all []means, doing string) (best table.Roll) {
	for at, each := range all {
		roll := skills.Roll(table.Attempt{Ability: each.ability, Difficulty: table.Heroic}, d.source)
		d.steps = append(d.steps, table.Step{Who: each.who, Text: each.who.Name + " " + doing, Roll: &roll})
		if at == 0 || roll.Compare(best) > 0 {
			best = roll
		}
	}
	return best
}

func (d *duel) dominate(attacker, defender *contender) {
	dominance, figures := d.draw(attacker.dominanceDie(), attacker.sheet().Modifiers(Tag), OnDominance)
	d.steps.Figured(attacker.Combatant, attacker.Name+" gains dominance", figures)
	stand, figures := d.draw(defender.defeatDie(), defender.sheet().Modifiers(Tag), OnDefeat)
	defender.pressed = true
	if stand > dominance {
		d.steps.Figured(defender.Combatant, defender.Name+" holds out", figures)
		return
	}
	d.steps.Figured(defender.Combatant, defender.Name+" gives way", figures)
	d.Ending, d.Winner, d.winner, d.loser = Defeat, attacker.Name, attacker, defender
	d.dominance, d.marginal = dominance, stand == dominance
}

func (d *duel) draw(sides int, modifiers table.Modifiers, adds table.Aspect) (total int, figures string) {
	total, other, rule := table.Twice(modifiers, func() int { return d.source.Roll(sides) }, func(a, b int) bool { return a > b })
	figures = fmt.Sprintf("d%d %d", sides, total)
	if rule != nil {
		figures += fmt.Sprintf(" and not %d (%s)", other, rule.Name)
	}
	for _, bonus := range modifiers.Of(adds) {
		total += bonus.Amount
		figures += fmt.Sprintf(" %+d (%s)", bonus.Amount, bonus.Name)
	}
	return total, figures
}
