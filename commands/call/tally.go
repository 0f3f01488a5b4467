package call

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// The ways a roll can come out, in the order that a tally lists them.
const (
	won       = "Won"
	succeeded = "Succeeded"
	undecided = "Neither won nor lost"
	failed    = "Failed"
	lost      = "Lost"
)

func (r Result) outcome() string {
	switch {
	case r.Winner == attempt.RollerWins:
		return won
	case r.Winner == attempt.OpponentWins:
		return lost
	case r.Winner == attempt.NobodyWins:
		return undecided
	case r.Level >= table.Success:
		return succeeded
	default:
		return failed
	}
}

// with lists those whose rolls came out one way, and any level that is out of the ordinary.
func (call *Call) with(outcome string) (who []string) {
	for _, result := range call.Results {
		switch {
		case result.outcome() != outcome:
		case result.Level == table.Success || result.Level == table.Failure:
			who = append(who, result.Name)
		default:
			who = append(who, fmt.Sprintf("%s (%s)", result.Name, result.Level))
		}
	}
	return who
}

func (call *Call) verdict() string {
	if len(call.Results) == 0 {
		return "The call for " + call.Title + " ends with no roll"
	}
	good := succeeded
	if call.Rival != nil {
		good = won
	}
	return fmt.Sprintf("%s: %d of %d %s", call.Title, len(call.with(good)), len(call.Results), strings.ToLower(good))
}

// tally gathers the results so far, a line for each outcome.
func (call *Call) tally() (lines []string) {
	for _, outcome := range []string{won, succeeded, undecided, failed, lost} {
		lines = append(lines, prose.Labelled(outcome, call.with(outcome)))
	}
	return lines
}

type callData struct {
	Results []resultData `json:"results"`
	Waiting []string     `json:"waiting"`
}

type resultData struct {
	Character string `json:"character"`
	Level     string `json:"level"`
	Value     int    `json:"value"`
	Winner    string `json:"winner,omitempty"`
}

func (r *answering) data() commands.Data {
	data := callData{Results: []resultData{}, Waiting: table.NamesOf(r.awaited(r.c, r.Scene))}
	for _, result := range r.Results {
		each := resultData{Character: result.Name, Level: result.Level.String(), Value: result.Value, Winner: result.Winner}
		data.Results = append(data.Results, each)
	}
	return commands.DataOf(data)
}

// data is what /roll gives for a skill, since a plain one can answer a call.
func (r Result) data() commands.Data {
	return commands.DataOf(struct {
		Level string `json:"level"`
		Value int    `json:"value"`
	}{Level: r.Level.String(), Value: r.Value})
}
