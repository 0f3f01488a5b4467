package combat

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

const (
	missilePhase = "missile"
	movePhase    = "move"
	meleePhase   = "melee"
	magicPhase   = "magic"
	otherPhase   = "other actions"
)

// phases are a round's, in order (pp. 28-29).
var phases = []string{table.DeclarePhase, "spirit combat", missilePhase, movePhase, meleePhase, magicPhase, otherPhase}

// rests is the event of spending a whole round out of melee, which ends some effects.
const rests = "rests"

func (r Rules) Begin(fight *table.Fight) { r.arena(fight, nil).begin() }

func (a *arena) begin() {
	ended := a.Round
	a.Round++
	a.Phase = table.DeclarePhase
	CountPacks(a.Fight)
	for _, f := range a.fighters {
		// That surprise lasts one round goes without saying.
		f.Effects().Remove(func(effect table.Effect) bool { return table.IsSurprise(effect) && effect.Until.Round <= ended })
		over := f.Effects().EndRound(ended)
		f.Moved, f.Engaged = f.Round.Moved, len(f.Round.Melee) > 0
		over = append(over, a.endCompulsions(f, ended)...)
		over = append(over, a.release(f)...)
		f.settleSongs()
		if !f.Engaged {
			over = append(over, f.Effects().Notice(rests)...)
		}
		if !f.sheet.Down {
			a.account.Ends(f.Combatant, over)
		}
		for _, effect := range f.Coming {
			effect.Until = table.Expiry{Round: a.Round}
			a.inflict(f, effect)
		}
		f.Ran = f.Round.Ran
		f.Round, f.Coming, f.Ready = tally{}, nil, false
		if f.unable() != "" {
			f.Casting = nil
		}
	}
}

// inflict adds an effect. Someone who bears as many as a sheet holds is spared it.
func (a *arena) inflict(f *fighter, effect table.Effect) {
	if err := f.Effects().Add(effect); err != nil {
		a.account.Say("%v", err)
	}
}

func (r Rules) Next(fight *table.Fight, source dice.Source) table.Account {
	a := r.arena(fight, source)
	byChapter := a.resolvePhase()
	account := a.account
	a.account = nil
	if byChapter {
		// Its phase may have brought someone in, or sent them away.
		a = r.arena(fight, source)
	}
	for _, phase := range phases[slices.Index(phases, a.Phase)+1:] {
		a.Phase = phase
		if a.hasWork() {
			return account
		}
	}
	a.begin()
	return append(account, a.account...)
}

func (a *arena) hasWork() bool {
	for _, chapter := range a.rules.Chapters {
		if chapter.Phase == a.Phase && chapter.Due(a.Fight) {
			return true
		}
	}
	if a.Phase == missilePhase || a.Phase == meleePhase {
		return len(a.due()) > 0
	}
	return slices.ContainsFunc(a.fighters, func(f *fighter) bool {
		return (a.Phase == movePhase && a.wantsToMove(f)) || (a.Phase == magicPhase && a.extraShot(f) != nil) ||
			(a.Phase == otherPhase && f.hasOtherDeed())
	})
}

// resolvePhase reports whether another chapter had a part in it.
func (a *arena) resolvePhase() (byChapter bool) {
	switch a.Phase {
	case table.DeclarePhase:
		if a.Round == 1 {
			a.referEntrance()
		}
		a.meetSights()
		a.struggle()
		a.assumeOrders()
		a.compel()
	case missilePhase, meleePhase:
		a.strikeAsDeclared()
	default:
		for _, f := range a.fighters {
			a.takeTurn(f)
		}
	}
	for _, chapter := range a.rules.Chapters {
		if chapter.Phase == a.Phase && chapter.Due(a.Fight) {
			a.account.Add(chapter.Resolve(a.Fight, table.DiceFor(a.source, a.Phase, "phase")))
			byChapter = true
		}
	}
	if a.Phase == magicPhase {
		for _, f := range a.fighters {
			f.Casting = nil
		}
	}
	return byChapter
}

// takeTurn does a fighter's part in a phase that has no order of its own.
func (a *arena) takeTurn(f *fighter) {
	switch {
	case a.Phase == movePhase && a.wantsToMove(f):
		a.move(f)
	case a.Phase == magicPhase && a.extraShot(f) != nil:
		held, _ := f.weapon(f.Held)
		a.strike(table.Strike{Attacker: f.Combatant, Defender: a.extraShot(f).Combatant, Manner: f.Order.Manner, Free: true}, held)
	case a.Phase == magicPhase && f.Casting != nil && (f.actions() == 0 || f.forbidden(spellcasting) != ""):
		f.Casting = nil
		a.account.Figured(f.Combatant, f.Name+" cannot cast this round.", "")
	case a.Phase == magicPhase && f.Casting != nil:
		f.Round.Cast = true
		if f.Casting.Count() > f.actions() {
			f.Casting.Second = nil
		}
	case a.Phase == otherPhase && f.hasOtherDeed():
		a.account.Figured(f.Combatant, f.Name+" acts: "+cmp.Or(f.Order.Words, "the GM says what comes of it."), "")
	}
}

func (f *fighter) hasOtherDeed() bool {
	return f.Order.Action == table.Other && f.unable() == "" && f.actions() > 0 && f.forbidden() == ""
}

// extraShot returns whom a spell lets an archer shoot at again, if anyone (p. 73).
func (a *arena) extraShot(f *fighter) *fighter {
	target := a.byID(f.Round.ShotAt)
	if target == nil || target.sheet.Down || f.Casting != nil || f.unable() != "" {
		return nil
	}
	if held, err := f.weapon(f.Held); err != nil || !f.sheet.Modifiers(held.Tags()...).Has(table.ExtraShot) {
		return nil
	}
	return target
}
