package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/dragon"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// A walker means to close with a target or, with none, to flee.
type walker struct {
	fighter
	target       *table.Combatant
	stride, from int
	// reach is how near the target they must come.
	reach int
	// flight is the stride after the first, on wings that sprout on strike rank 1. It is 0 without those.
	flight int
}

// move plays out the round's movement rank by rank, so that two who charge each other meet halfway.
// Each rank of it puts off the mover's attack.
func move(fight *table.Fight) (account table.Account) {
	walkers := walkersIn(fight, make([]walker, 0, usualCombatants))
	for rank, moving := 0, true; moving && rank < core.RanksInRound; rank++ {
		moving = false
		for _, w := range walkers {
			moving = w.step() || moving
		}
	}
	for _, w := range walkers {
		paces := max(w.Position-w.from, w.from-w.Position)
		w.strain(fight, paces)
		switch {
		case w.target == nil:
			account.Figured(w.Combatant, fmt.Sprintf("%s flees %d paces.", w.Name, paces), "")
			account.Add(w.sheet.Taboos(traditions.Fleeing))
		case paces > 0:
			account.Figured(w.Combatant, fmt.Sprintf("%s moves %d paces", w.Name, paces), fmt.Sprintf("strike rank +%d", w.Round.Walked))
		}
	}
	return account
}

func walkersIn(fight *table.Fight, walkers []walker) []walker {
	for f := range inTurn(fight) {
		stride := f.stance().stride
		if stride == 0 || f.unable() != "" || f.Round.Cast {
			continue
		}
		w := walker{fighter: f, stride: stride + f.movePenalty(), from: f.Position}
		sprouts := func(c pending) bool { return c.Dragon == creatures.SproutWings }
		if slices.ContainsFunc(f.Pending, sprouts) && !f.sheet.Bears(creatures.SproutWings) {
			w.flight = dragon.WingSpeed*stride + f.movePenalty()
		}
		if f.blowsWanted(fight) > 0 && f.stance().ready {
			w.target, w.reach = fight.TargetOf(f.Combatant), f.reach(f.stance().weapon)
		}
		if w.stride > 0 && (f.Order.Action == table.Flee || w.target != nil) {
			walkers = append(walkers, w)
		}
	}
	return walkers
}

// movePenalty is what the strongest spell against going that way adds to MV, and so is at most 0.
func (f fighter) movePenalty() (paces int) {
	way := core.OnAdvance
	if f.Order.Action == table.Flee {
		way = core.OnRetreat
	}
	for _, modifier := range f.sheet.Effects.BearingOn(way) {
		paces = min(paces, modifier.Amount)
	}
	return paces
}

// isTorpid is asked only after a first step, so that a round in which nobody moves does not pay for it.
func (w walker) isTorpid() bool { return w.sheet.Modifiers().Has(core.Torpid) }

func (w walker) step() (moved bool) {
	if w.flight > 0 && w.Round.Walked > 0 {
		w.stride = w.flight
	}
	paces := -w.Side.Ahead() * w.stride
	if w.target != nil {
		paces = min(w.stride, w.Gap(w.target)-w.reach)
		if paces <= 0 {
			return false
		}
		if w.target.Position < w.Position {
			paces = -paces
		}
	}
	if w.Round.Walked > 0 && w.isTorpid() {
		if w.Round.Walked > 1 || w.actionsLeft() < w.pace().actions {
			return false
		}
		// The second MV takes the place of any action.
		w.Round.Others += w.actionsLeft()
	}
	w.Position += paces
	w.Round.Walked++
	return true
}
