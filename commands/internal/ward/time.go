package ward

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// TimeName is the command that moves the calendar.
const TimeName = "campaign time"

// FromOption and ToOption are the ends of a button's stretch of time, so that an old or doubled press does nothing.
var FromOption, ToOption = commands.Carried("from"), commands.Carried("to")

// TimeButton lets the GM move the calendar on to a moment, once.
func (w Ward) TimeButton(label string, until table.GameTime) commands.Button {
	pause := Episodes.Get(w.c.Tx, w.c.Channel).Pause
	route := commands.To(TimeName, FromOption.IsNumber(int64(w.Now)), ToOption.IsNumber(int64(until)), PauseOption.IsNumber(pause))
	return commands.Button{Label: label, Route: route}
}

// WaitButton lets the GM move the calendar on by a span, once.
func WaitButton(c *commands.Context, s *scene.Scene, span table.GameTime) commands.Button {
	return of(c, s).TimeButton("Let "+span.Span()+" pass", s.Now+span)
}

// Elapse moves the calendar towards until for everyone, and ends no episode. The caller saves the scene.
func Elapse(c *commands.Context, s *scene.Scene, until table.GameTime, source dice.Source) table.Account {
	account := table.PassTime(c.Game, s.Fight, of(c, s).Active(), until, source)
	records.Calendar.Save(c.Tx, records.Only, &table.Calendar{Now: s.Now})
	return account
}
