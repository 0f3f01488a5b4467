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
	// toReady is how many strike ranks it takes to change weapons.
	toReady = 3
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
func (f fighter) nextRank(weapon core.Weapon, aimed bool) int {
	return f.rankAfter(f.rankWith(weapon), &weapon, aimed)
}

// rankAfter puts an attack off by what comes before it in the round: a blow, moving, a spell or a change of weapon.
// An aimed blow waits for the last rank.
func (f fighter) rankAfter(first int, weapon *core.Weapon, aimed bool) int {
	rank := first + f.Round.Walked
	switch {
	case f.Round.Attacks > 0:
		rank = f.Round.StruckOn + betweenBlows
	case f.Round.CastOn > 0:
		// The spell's time began with Dexterity's rank, which the attack's includes too.
		rank = max(rank+max(0, f.Round.CastOn-f.sheet.DexterityRank()), f.Round.CastOn+1)
	}
	if f.Held != "" && f.Held != weapon.Name && !weapon.Is(core.Natural) {
		rank += toReady
	}
	if aimed {
		return max(rank, core.RanksInRound)
	}
	return rank
}

// A plan is the declared attacks that someone can still make this round.
type plan struct {
	table.Strike
	weapon      *core.Weapon
	rank, blows int
}

// blowsWanted is how many more attacks the standing order asks for this round. They wait for any spell to go off.
func (f fighter) blowsWanted(fight *table.Fight) int {
	if !f.Order.Action.Attacks() || fight.Round < max(1, f.HeedsFrom) || f.Casting != nil || (f.Round.Cast && f.Round.CastOn == 0) {
		return 0
	}
	if f.isReleased() || f.Round.Diverted {
		return 0
	}
	if f.Order.Action == table.AttackTwice {
		return 2 - f.Round.Attacks
	}
	return 1 - f.Round.Attacks
}

func (f fighter) plan(fight *table.Fight) (p plan) {
	wanted := f.blowsWanted(fight)
	if wanted <= 0 || f.unable() != "" {
		return p
	}
	stance := f.stance()
	weapon := &stance.weapon
	if !stance.ready || f.actionsLeft() == 0 || !f.isLoaded(fight, *weapon) {
		return p
	}
	target, rank := fight.TargetOf(f.Combatant), f.rankAfter(stance.rank, weapon, f.Order.Aimed)
	if target == nil || rank > core.RanksInRound || (!f.reaches(target, *weapon) && fight.Phase != table.DeclarePhase) {
		return p
	}
	if weapon.Reload > 0 {
		wanted = 1
	}
	p = plan{Strike: table.Strike{Attacker: f.Combatant, Defender: target, Manner: f.Order.Manner}, weapon: weapon, rank: rank}
	p.Weapon, p.blows = weapon.Name, min(wanted, f.actionsLeft()/f.pace().attack, 1+(core.RanksInRound-rank)/betweenBlows)
	// The order may outlast the target that had that location.
	p.Aimed = p.Aimed && checkAim(p.Manner, target) == nil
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
