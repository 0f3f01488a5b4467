package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// AllowSpell implements table.Combat.
func (Rules) AllowSpell(fight *table.Fight, caster *table.Combatant, atOnce bool) error {
	f := fighterOf(caster)
	// A new spell takes the place of one under way, and its action.
	if f.Casting != nil {
		f.Casting, f.Round.Cast = nil, false
	}
	if err := f.allow("cast", core.Casting); err != nil {
		return err
	}
	switch {
	case atOnce:
		f.Round.Others++
		return nil
	case fight.Settings.Strict && fight.Phase != table.DeclarePhase:
		return refusal.Newf("This campaign is strict, and the round has begun. Declare the spell next round.")
	case f.Round.Cast:
		// The round's first spell keeps the action that it took.
		f.Round.Others++
	}
	f.Round.Cast, f.CastFrom, f.CastAt = true, core.Now(fight), 0
	if slices.ContainsFunc(f.sheet.Effects, table.IsSurprise) {
		f.CastFrom += surpriseRanks
	}
	return nil
}

// spellRank is the strike rank of this round on which the declared spell goes off. It may lie beyond the last.
func (r Rules) spellRank(fight *table.Fight, f fighter) int {
	if f.CastAt == 0 {
		f.CastAt = f.CastFrom + core.Moment(max(1, r.Spells.Ranks(fight, f.Combatant)))
	}
	return int(f.CastAt) - (fight.Round-1)*core.RanksInRound
}

func (r Rules) release(fight *table.Fight, f fighter, source dice.Source) (account table.Account) {
	if f.unable() != "" || f.sheet.Forbidding(core.Casting) != "" {
		account.Figured(f.Combatant, f.Name+" cannot finish the spell", "nothing is spent")
	} else {
		account = r.Spells.Release(fight, f.Combatant, table.DiceFor(source, fmt.Sprint(f.ID, ".", f.CastAt), "spell"))
	}
	f.Casting, f.CastAt = nil, 0
	return account
}
