package ward

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// Elapse moves the calendar towards until for everyone, and ends no episode. The caller saves the scene.
func Elapse(c *commands.Context, s *scene.Scene, until table.GameTime, source dice.Source) table.Account {
	account := table.PassTime(c.Game, s.Fight, Of(c, s).Active(), until, source)
	records.Calendar.Save(c.Tx, records.Only, &table.Calendar{Now: s.Now})
	return account
}
