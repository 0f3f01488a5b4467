package combat

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// betweenBlows is how many strike ranks a second attack follows the first.
const betweenBlows = 3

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
	weapon      core.Weapon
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
	weapon, target, rank := stance.weapon, fight.TargetOf(f.Combatant), f.rankAfter(stance.rank)
	if target == nil || rank > core.RanksInRound || (!f.reaches(target, weapon) && fight.Phase != table.DeclarePhase) {
		return p
	}
	p = plan{Strike: table.Strike{Attacker: f.Combatant, Defender: target, Manner: f.Order.Manner}, weapon: weapon, rank: rank}
	p.Weapon, p.blows = weapon.Name, min(wanted, f.actionsLeft()/(1+f.effort(core.Attacking)), 1+(core.RanksInRound-rank)/betweenBlows)
	return p
}

// actionsPromised are held back from defence, for declared attacks and other deeds.
func (f fighter) actionsPromised(fight *table.Fight) int {
	if f.Order.Action == table.Other && f.Round.Others == 0 && !f.Round.Cast {
		return 1
	}
	return f.plan(fight).blows * (1 + f.effort(core.Attacking))
}

// inTurn lists the combatants as they act within a strike rank: by Dexterity, and then as they joined.
func inTurn(fight *table.Fight) (fighters []fighter) {
	type turn struct {
		fighter
		quickness int
	}
	turns := make([]turn, len(fight.Combatants))
	for at, combatant := range fight.Combatants {
		f := fighterOf(combatant)
		turns[at] = turn{f, f.quickness()}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return b.quickness - a.quickness })
	fighters = make([]fighter, len(turns))
	for at := range turns {
		fighters[at] = turns[at].fighter
	}
	return fighters
}

func (p plan) isDue(fight *table.Fight) bool { return p.blows > 0 && p.rank <= core.RankOf(fight) }

// Due implements table.Combat.
func (Rules) Due(fight *table.Fight) []table.Strike { return blowsDue(fight) }

func blowsDue(fight *table.Fight) (due []table.Strike) {
	for _, f := range inTurn(fight) {
		if p := f.plan(fight); p.isDue(fight) {
			due = append(due, p.Strike)
		}
	}
	return due
}
