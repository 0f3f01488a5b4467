package scene

import (
	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// TimeRoute leads to the command that moves the calendar, for as long as that stands where it does now.
func (s *Scene) TimeRoute(args ...commands.Arg) commands.Route {
	return commands.To("campaign time", append(args, commands.Carried("from").IsNumber(int64(s.Now)))...)
}

// WaitButton lets the GM move the calendar on by a span, once.
func (s *Scene) WaitButton(span table.GameTime) commands.Button {
	return commands.Button{Label: "Let " + span.Span() + " pass", Route: s.TimeRoute(commands.Arg{Name: "advance", Value: span.Span()})}
}

// waitFor offers to pass the time that an account's work takes, as far as its reader may know of that.
func (s *Scene) waitFor(account table.Account, forGM bool) []commands.Button {
	var longest table.GameTime
	for _, step := range account {
		if forGM || !step.Secret {
			longest = max(longest, step.Takes)
		}
	}
	if longest == 0 || longest > table.LongestSpan {
		return nil
	}
	return []commands.Button{s.WaitButton(longest)}
}
