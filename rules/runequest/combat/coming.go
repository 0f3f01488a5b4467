package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/dragon"
	"lawspeaker/rules/table"
)

// coming is a reflected spell on its way to a combatant, or else dragon magic of their own.
type coming struct {
	At      core.Moment   `json:"at"`
	Rebound *core.Rebound `json:"rebound,omitempty"`
	Dragon  string        `json:"dragon,omitempty"`
	Target  int           `json:"target,omitempty"`
}

func (c coming) rank(fight *table.Fight) int { return int(c.At) - (fight.Round-1)*core.RanksInRound }

// Reflect has a spell reach someone in a fight on the strike rank after this one.
func Reflect(fight *table.Fight, to *table.Combatant, rebound core.Rebound) {
	f := fighterOf(to)
	f.Coming = append(slices.Clip(f.Coming), coming{At: core.Now(fight) + 2, Rebound: &rebound})
}

// WorkDragonMagic has it happen on the next strike rank 1, or at once outside a fight. Target is nil if none was named.
func WorkDragonMagic(fight *table.Fight, user, target *table.Combatant, effect string, source dice.Source) (table.Account, error) {
	if user.ID == 0 || (target != nil && target.ID == 0) {
		return dragon.Work(user, target, effect, source)
	}
	if err := dragon.Check(user, target, effect); err != nil {
		return nil, err
	}
	f := fighterOf(user)
	chosen := coming{At: core.Moment(core.RoundedUp(int(core.Now(fight)), core.RanksInRound)*core.RanksInRound + 1), Dragon: effect}
	if target != nil {
		chosen.Target = target.ID
	}
	// Choosing an effect again only changes its target.
	f.Coming = append(slices.DeleteFunc(slices.Clone(f.Coming), func(c coming) bool { return c.Dragon == effect }), chosen)
	return table.Account{{Who: user, Text: fmt.Sprintf("%s will work %s on %s.", user.Name, effect, chosen.At)}}, nil
}

// arrive settles the magic whose strike rank has come.
func (r Rules) arrive(fight *table.Fight, f fighter, source dice.Source) (account table.Account) {
	waiting := f.Coming
	f.Coming = nil
	for at, c := range waiting {
		own := table.DiceFor(source, fmt.Sprint(f.ID, ".", c.At, ".", at), "coming")
		switch {
		case c.rank(fight) > core.RankOf(fight):
			f.Coming = append(f.Coming, c)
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
