package combat

import (
	"cmp"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/table"
)

func (Rules) Begin(fight *table.Fight) { begin(fight) }

func begin(fight *table.Fight) table.Account {
	account := fight.OpenRound()
	for _, combatant := range fight.Combatants {
		f := fighterOf(combatant)
		if f.unable() != "" {
			f.Casting = nil
		}
		f.finishReadying(fight)
		staysInSight := f.Round.Revealed && f.isEngaged(fight)
		f.Round = tally{Cast: f.Casting != nil}
		if staysInSight {
			account.Add(Reveal(fight, combatant))
		}
	}
	return account
}

// finishReadying gives the declared weapon to one whom the last round left no time to strike with it.
func (f fighter) finishReadying(fight *table.Fight) {
	if fight.Round > 1 && f.Round.Swings == 0 && f.Order.Weapon != "" && f.Order.Weapon != f.Held {
		f.take(f.stance().weapon)
	}
}

func (r Rules) Next(fight *table.Fight, source dice.Source) (account table.Account) {
	if fight.Phase == table.DeclarePhase {
		assumeOrders(fight)
		account = append(move(fight), revealAttackers(fight)...)
	} else {
		account = r.resolveRank(fight, source)
	}
	played := core.RankOf(fight)
	fight.Phase = core.PhaseOf(played + 1)
	next := max(played+1, firstDeed(fight))
	if next > played+1 && len(r.dueIn(fight, core.EachRank)) > 0 {
		next = played + 1
	}
	if next <= core.RanksInRound {
		fight.Phase = core.PhaseOf(next)
		return account
	}
	fight.Phase = core.PhaseOf(core.RanksInRound)
	return append(append(account, r.endRound(fight, source)...), begin(fight)...)
}

// firstDeed is the earliest strike rank on which anyone still has something to do. It may lie beyond the round.
func firstDeed(fight *table.Fight) int {
	first := core.RanksInRound + 1
	for _, combatant := range fight.Combatants {
		f := fighterOf(combatant)
		for _, c := range f.Pending {
			first = min(first, c.rank(fight))
		}
		if p := f.plan(fight); p.blows > 0 {
			first = min(first, p.rank)
		} else if f.Casting != nil {
			first = min(first, f.spellRank(fight))
		} else if f.hasOtherDeed() {
			first = min(first, f.sheet.DexterityRank())
		}
	}
	return first
}

func (r Rules) resolveRank(fight *table.Fight, source dice.Source) (account table.Account) {
	rank := core.RankOf(fight)
	for f := range inTurn(fight) {
		if len(f.Pending) > 0 {
			account.Add(r.arrive(fight, f, source))
		}
		switch p := f.plan(fight); {
		case fight.Combatant(f.ID) == nil:
			// A spell has sent them away.
		case p.isDue(fight):
			account = swingAt(account, fight, p.Strike, *p.weapon, source)
			account.Add(qualms(p.Strike, *p.weapon))
		case f.Casting != nil && f.spellRank(fight) <= rank:
			account.Add(r.release(fight, f, source))
		case f.hasOtherDeed() && f.sheet.DexterityRank() <= rank:
			f.Round.Others++
			account.Figured(f.Combatant, f.Name+" acts: "+cmp.Or(f.Order.Words, "the GM says what comes of it."), "")
		}
	}
	return append(account, r.resolveChapters(fight, core.EachRank, source)...)
}

func (f fighter) hasOtherDeed() bool {
	return f.Order.Action == table.Other && f.Round.Others == 0 && !f.Round.Cast && f.allow("act") == nil
}

func (r Rules) dueIn(fight *table.Fight, phase string) (due []table.Hooks) {
	for _, chapter := range r.Chapters {
		if chapter.Phase == phase && (chapter.Due == nil || chapter.Due(fight)) {
			due = append(due, chapter)
		}
	}
	return due
}

func (r Rules) resolveChapters(fight *table.Fight, phase string, source dice.Source) (account table.Account) {
	for _, chapter := range r.dueIn(fight, phase) {
		account.Add(chapter.Resolve(fight, table.DiceFor(source, fight.Phase, phase)))
	}
	return account
}

func (r Rules) endRound(fight *table.Fight, source dice.Source) table.Account {
	account := r.resolveChapters(fight, core.RoundEnd, source)
	for _, combatant := range fight.Combatants {
		account.Add(fighterOf(combatant).regenerate())
		account.Add(harm.Bleed(combatant))
		account.Add(fighterOf(combatant).exert(source))
	}
	return account
}

// roundsToTire is how many rounds of fighting call for a roll against fatigue.
const roundsToTire = 5

func (f fighter) exert(source dice.Source) table.Account {
	if f.Round.Attacks+f.Round.Defences+f.Round.Walked == 0 || f.Down() {
		return nil
	}
	f.Exerted++
	f.Moved = f.Moved || f.Round.Walked > 0
	if f.Exerted < roundsToTire {
		return nil
	}
	moved := f.Moved
	f.Exerted, f.Moved = 0, false
	return harm.Exert(f.Combatant, moved, table.DiceFor(source, strconv.Itoa(f.ID), core.Tiring))
}
