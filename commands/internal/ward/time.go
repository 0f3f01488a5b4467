package ward

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
)

const TimeName = "campaign time"

// A button names both ends of its stretch of time, so that an old or doubled press does nothing.
var FromOption, ToOption = commands.Carried("from"), commands.Carried("to")

func (w Ward) TimeButton(label string, until table.GameTime) commands.Button {
	return commands.Button{Label: label, Route: commands.To(TimeName, FromOption.IsNumber(int64(w.Now)), ToOption.IsNumber(int64(until)),
		PauseOption.IsNumber(Episodes.Get(w.c.Tx, w.c.Channel).Pause))}
}

// WaitButton lets the GM move the calendar on by a span, once.
func WaitButton(c *commands.Context, s *scene.Scene, span table.GameTime) commands.Button {
	return Of(c, s).TimeButton("Let "+span.Span()+" pass", s.Now+span)
}
