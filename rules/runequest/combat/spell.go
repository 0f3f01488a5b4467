package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/dragon"
	"lawspeaker/rules/table"
)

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
	f.Round.Cast, f.CastFrom, f.CastAt = true, CastsFrom(fight, caster), 0
	return nil
}

// CastsFrom is the moment from which the ranks of a spell that is declared now are counted.
func CastsFrom(fight *table.Fight, caster *table.Combatant) core.Moment {
	if slices.ContainsFunc(*caster.Effects(), table.IsSurprise) {
		return core.Now(fight) + surpriseRanks
	}
	return core.Now(fight)
}

// spellRank is the strike rank of this round on which the declared spell goes off. It may lie beyond the last.
func (f fighter) spellRank(fight *table.Fight) int {
	if f.CastAt == 0 {
		f.CastAt = f.CastFrom + core.Moment(max(1, f.Casting.Ranks))
	}
	return int(f.CastAt) - (fight.Round-1)*core.RanksInRound
}

func (r Rules) release(fight *table.Fight, f fighter, source dice.Source) (account table.Account) {
	if f.unable() != "" || f.sheet.Forbidding(core.Casting) != "" {
		account.Figured(f.Combatant, f.Name+" cannot finish the spell", "nothing is spent")
	} else {
		account = r.Spells.Release(fight, f.Combatant, table.DiceFor(source, fmt.Sprint(f.ID, ".", f.CastAt), "spell"))
	}
	f.Casting, f.CastAt, f.Round.CastOn = nil, 0, core.RankOf(fight)
	return account
}

// pending is a reflected spell on its way to a combatant, or else dragon magic of their own.
type pending struct {
	At      core.Moment   `json:"at"`
	Rebound *core.Rebound `json:"rebound,omitempty"`
	Dragon  string        `json:"dragon,omitempty"`
	Target  int           `json:"target,omitempty"`
}

func (c pending) rank(fight *table.Fight) int { return int(c.At) - (fight.Round-1)*core.RanksInRound }

// Reflect has a spell reach someone in a fight on the strike rank after this one.
func Reflect(fight *table.Fight, to *table.Combatant, rebound core.Rebound) {
	f := fighterOf(to)
	f.Pending = append(slices.Clip(f.Pending), pending{At: core.Now(fight) + 2, Rebound: &rebound})
}

// WorkDragonMagic has it happen on the next strike rank 1, or at once outside a fight. Target is nil if none was named.
func WorkDragonMagic(fight *table.Fight, user, target *table.Combatant, effect string, source dice.Source) (table.Account, error) {
	if !user.InFight() || (target != nil && !target.InFight()) {
		return dragon.Work(user, target, effect, source)
	}
	if err := dragon.Check(user, target, effect); err != nil {
		return nil, err
	}
	f := fighterOf(user)
	chosen := pending{At: core.Moment(core.RoundedUp(int(core.Now(fight)), core.RanksInRound)*core.RanksInRound + 1), Dragon: effect}
	if target != nil {
		chosen.Target = target.ID
	}
	// Choosing an effect again only changes its target.
	f.Pending = append(slices.DeleteFunc(slices.Clone(f.Pending), func(c pending) bool { return c.Dragon == effect }), chosen)
	return table.Account{{Who: user, Text: fmt.Sprintf("%s will work %s on %s.", user.Name, effect, chosen.At)}}, nil
}

// arrive settles the magic whose strike rank has come.
func (r Rules) arrive(fight *table.Fight, f fighter, source dice.Source) (account table.Account) {
	waiting := f.Pending
	f.Pending = nil
	for at, c := range waiting {
		own := table.DiceFor(source, fmt.Sprint(f.ID, ".", c.At, ".", at), "coming")
		switch {
		case c.rank(fight) > core.RankOf(fight):
			f.Pending = append(f.Pending, c)
		case c.Rebound != nil:
			account.Add(r.Spells.Return(fight, f.Combatant, *c.Rebound, own))
		default:
			worked, err := dragon.Work(f.Combatant, fight.Combatant(c.Target), c.Dragon, own)
			account.Add(worked)
			if err != nil {
				account.Figured(f.Combatant, f.Name+" cannot work "+c.Dragon, err.Error())
			}
		}
	}
	return account
}
