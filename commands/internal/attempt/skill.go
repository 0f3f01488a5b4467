package attempt

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Contest completes the attempts, and finds who opposes them.
func (t *Throw) Contest() (attempts []table.Attempt, rival *Opponent, err error) {
	if attempts, err = withOptions(t.c, t.Sheet, t.attempts); err != nil {
		return nil, nil, err
	}
	if rival, err = FindOpponent(t.c, nil); err == nil && rival != nil && rival.Who != nil && t.Actor != nil && rival.Who.Name == t.Actor.Name {
		err = refusal.Newf("%s needs someone else to roll against.", t.Actor.Name)
	}
	return attempts, rival, err
}
