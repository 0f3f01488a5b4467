package combat

import (
	"slices"

	"lawspeaker/commands/heal"
	"lawspeaker/rules/table"
)

// tick moves the calendar on once a minute's rounds are over, in a game whose rounds have a length.
func (e *encounter) tick(r *resolution) table.Account {
	game, timed := e.rules.(table.Timed)
	if !timed || (e.Round-1)%game.RoundsInMinute() != 0 {
		return nil
	}
	// What a minute does to those who are elsewhere is no news here.
	return slices.DeleteFunc(heal.Elapse(e.c, e.Scene, e.Now+table.Minute, r.tape), func(step table.Step) bool {
		return step.Who != nil && step.Who.ID == 0
	})
}
