package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/table"
)

// WaitButton lets the GM move the calendar on by a span, once.
func WaitButton(c *commands.Context, s *scene.Scene, span table.GameTime) commands.Button {
	return wardOf(c, s).timeButton("Let "+span.Span()+" pass", s.Now+span)
}
