package combat

import (
	"iter"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

const (
	// betweenBlows is how many strike ranks a second attack follows the first.
	betweenBlows = 3
	// usualCombatants is the capacity that spares the lists of a usual fight an allocation.
	usualCombatants = 24
)

// rankWith is the strike rank of a round's first attack, for someone who has not moved.
func (f fighter) rankWith(weapon core.Weapon) int {
	rank := f.sheet.MeleeRank() + weapon.Rank
	if fixed := f.sheet.Kind().Rank; fixed > 0 {
		rank = fixed
	} else if weapon.Missile {
		rank = f.sheet.DexterityRank()
	}
	return max(1, min(rank, core.RanksInRound)+f.sheet.Modifiers(attackTags(weapon)...).Sum(core.OnRank))
}

// nextRank is that of the fighter's next attack. Beyond the round's last, the attack is lost.
func (f fighter) nextRank(weapon core.Weapon) int { return f.rankAfter(f.rankWith(weapon)) }

func (f fighter) rankAfter(first int) int {
	if f.Round.Attacks > 0 {
		return f.Round.StruckOn + betweenBlows
	}
	return first + f.Round.Walked
}

// A plan is the declared attacks that someone can still make this round.
type plan struct {
	table.Strike
	weapon      *core.Weapon
	rank, blows int
}

func (f fighter) plan(fight *table.Fight) (p plan) {
	wanted := 1 - f.Round.Attacks
	if f.Order.Action == table.AttackTwice {
		wanted++
	}
	if !f.Order.Action.Attacks() || wanted <= 0 || f.unable() != "" || fight.Round == 0 || f.Round.Cast || f.Casting != nil {
		return p
	}
	stance := f.stance()
	if !stance.ready || f.actionsLeft() == 0 {
		return p
	}
	weapon, target, rank := &stance.weapon, fight.TargetOf(f.Combatant), f.rankAfter(stance.rank)
	if target == nil || rank > core.RanksInRound || (!f.reaches(target, *weapon) && fight.Phase != table.DeclarePhase) {
		return p
	}
	p = plan{Strike: table.Strike{Attacker: f.Combatant, Defender: target, Manner: f.Order.Manner}, weapon: weapon, rank: rank}
	p.Weapon, p.blows = weapon.Name, min(wanted, f.actionsLeft()/f.pace().attack, 1+(core.RanksInRound-rank)/betweenBlows)
	return p
}

// actionsPromised are held back from defence, for declared attacks and other deeds.
func (f fighter) actionsPromised(fight *table.Fight) int {
	if f.Order.Action == table.Other && f.Round.Others == 0 && !f.Round.Cast {
		return 1
	}
	return f.plan(fight).blows * f.pace().attack
}

// inTurn lists the combatants as they act within a strike rank: by Dexterity, and then as they joined.
func inTurn(fight *table.Fight) iter.Seq[fighter] {
	return func(yield func(fighter) bool) {
		type turn struct {
			*table.Combatant
			quickness int
		}
		turns := make([]turn, 0, usualCombatants)
		for _, combatant := range fight.Combatants {
			turns = append(turns, turn{Combatant: combatant, quickness: fighterOf(combatant).quickness()})
		}
		slices.SortStableFunc(turns, func(a, b turn) int { return b.quickness - a.quickness })
		for _, turn := range turns {
			if !yield(fighterOf(turn.Combatant)) {
				return
			}
		}
	}
}

func (p plan) isDue(fight *table.Fight) bool { return p.blows > 0 && p.rank <= core.RankOf(fight) }

func (Rules) Due(fight *table.Fight) []table.Strike { return blowsDue(fight) }

func blowsDue(fight *table.Fight) (due []table.Strike) {
	for f := range inTurn(fight) {
		if p := f.plan(fight); p.isDue(fight) {
			due = append(due, p.Strike)
		}
	}
	return due
}
