package main

import (
	"slices"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/commands/markup"
)

// A trial is one thing to time: a line, or the completing of an option.
type trial struct {
	name string
	// before are untimed lines: a seat, and the command that shows a control.
	before []string
	run    func(*front) bool
	// changes is set if the world must be put back afterwards.
	changes bool
}

// lineTrial times the last of some lines.
func lineTrial(name string, lines []string, changes bool) trial {
	last := len(lines) - 1
	return trial{name, lines[:last], func(f *front) bool { return f.play(lines[last]) }, changes}
}

// time gives 0 if the trial is refused.
func (t trial) time(f *front) time.Duration {
	if t.changes {
		defer f.restore()
	}
	for _, line := range t.before {
		f.play(line)
	}
	if began := time.Now(); t.run(f) {
		return time.Since(began)
	}
	return 0
}

// A scout finds out how each command's example can be made to run.
type scout struct {
	benchGame
	*world
	table *console.Table
}

// play gives the outcome of the last of some lines, and puts the world back.
func (s scout) play(lines []string) (outcome console.Outcome) {
	changed := false
	for _, line := range lines {
		var err error
		outcome, err = s.table.Play(s.Context(), line)
		s.must(err)
		changed = changed || (!outcome.Refused && line[0] != ':')
	}
	if changed {
		s.restore()
	}
	return outcome
}

func (s scout) asGM(line string) console.Outcome { return s.play(append(s.seats()[0], line)) }

// example is the command's own, unless this game refuses that and shows another.
func (s scout) example(command *commands.Command) string {
	example := s.cast.Replace(command.Example)
	outcome := s.asGM(example)
	if _, own, shown := strings.Cut(markup.Clean(outcome.Text), "For example: "); shown && outcome.Refused {
		return s.cast.Replace(own)
	}
	return example
}

// lineTrials are each command's example, and a control for each command that its reply leads to.
// An example is tried from every seat, and then after each of the examples of its family that ran: a quest must be started to be joined.
func (s scout) lineTrials() (trials []trial, refused []string) {
	for _, family := range s.Catalog.Families {
		waiting, openings, examples := family.Commands, s.seats(), map[*commands.Command]string{}
		for _, command := range waiting {
			examples[command] = s.example(command)
		}
		for range 3 {
			tried := openings
			openings = nil
			waiting = slices.DeleteFunc(slices.Clone(waiting), func(command *commands.Command) bool {
				for _, before := range tried {
					lines := append(slices.Clip(before), examples[command])
					if outcome := s.play(lines); !outcome.Refused {
						trials, openings = append(trials, trialsOf(command, lines, outcome.Reply)...), append(openings, lines)
						return true
					}
				}
				return false
			})
		}
		for _, command := range waiting {
			if why := s.asGM(examples[command]).Text; !strings.Contains(why, "is not part of") {
				refused = append(refused, examples[command]+": "+why)
			}
		}
	}
	return trials, refused
}

func trialsOf(command *commands.Command, lines []string, reply commands.Reply) []trial {
	// Two lines are the seat, and one the example.
	trials := []trial{lineTrial("/"+command.Name, lines, command.Mode != commands.Reads || len(lines) > 3)}
	known := map[string]bool{}
	for at, route := range controlsOf(reply) {
		if line := controlLines(reply)[at]; !known[route.Command] {
			known[route.Command], trials = true, append(trials, lineTrial("/"+command.Name+" "+line, append(slices.Clip(lines), line), true))
		}
	}
	return trials
}

// controlLines are in the order of controlsOf.
func controlLines(reply commands.Reply) (lines []string) {
	for _, button := range reply.Buttons {
		lines = append(lines, ":press "+button.Label)
	}
	for _, menu := range reply.Menus {
		lines = append(lines, ":pick "+menu.Choices[0].Label)
	}
	return lines
}

// completionTrials have the GM and a player, both in the fight, type nothing and then two letters into each option that suggests.
func (g benchGame) completionTrials(catalog *commands.Catalog) (trials []trial) {
	for _, command := range catalog.Commands() {
		for _, option := range command.Offered() {
			for _, seat := range g.seats()[:2] {
				for _, typed := range []string{"", "ar"} {
					if option.Suggest != nil {
						name := strings.Join([]string{"/" + command.Name, option.Name + ":" + typed, seat[1]}, " ")
						trials = append(trials, trial{name: name, before: seat, run: func(f *front) bool {
							f.complete(command.Name, option.Name, typed)
							return true
						}})
					}
				}
			}
		}
	}
	return trials
}
