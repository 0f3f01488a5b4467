package main

import (
	"strings"
	"testing"
	"time"

	"lawspeaker/commands"
)

// The columns are the terminal, usual and large, and then the same through Discord.
var columns = [...]string{"terminal", "large terminal", "Discord", "large Discord"}

// A row is the best time in each column, which is the one least disturbed by the machine.
type row struct {
	name string
	best [len(columns)]time.Duration
}

func (r *row) note(column int, took time.Duration) {
	if r.best[column] == 0 || took < r.best[column] {
		r.best[column] = took
	}
}

// in holds both sizes against the usual campaign's roll.
func (r *row) in(roll *row) (ratios []float64) {
	for at, best := range r.best {
		ratios = append(ratios, float64(best)/float64(roll.best[at-at%2]))
	}
	return ratios
}

// A trial is a scene with a row for each line that is timed.
type trial struct {
	lines scene
	rows  map[int]*row
}

// trialOf names a control after the command before it.
func trialOf(lines scene) trial {
	t, typed := trial{lines, map[int]*row{}}, ""
	for at, line := range lines {
		switch {
		case line[0] == '/':
			typed, t.rows[at] = line, &row{name: line}
		case useOf(line) != "":
			words := strings.Fields(typed)
			t.rows[at] = &row{name: strings.Join(append(words[:min(2, len(words))], line), " ")}
		}
	}
	return t
}

func (t trial) measure(b *testing.B, f front, column int) {
	b.Helper()
	f.begin()
	for at, line := range t.lines {
		took, err := f.play(line)
		if err != nil {
			b.Errorf("%s: %q: %v", columns[column], t.lines[:at+1], err)
			return
		}
		if timed := t.rows[at]; timed != nil {
			timed.note(column, took)
		}
	}
}

// A completion is someone in the fight typing into an option that suggests.
type completion struct {
	*row
	user, command, option, typed string
}

// completions have the GM and a player type nothing, and then two letters, into each of the game's options.
func (g benchGame) completions(catalog *commands.Catalog) (all []completion) {
	for _, user := range []string{"gm", g.party[0]} {
		for _, command := range g.commands(catalog) {
			for _, option := range command.Offered() {
				for _, typed := range []string{"", "ar"} {
					if catalog.Command(command.Name).Option(option.Name).Suggest != nil && (user == "gm" || command.Access != commands.GMs) {
						name := "/" + command.Name + " " + option.Name + ":" + typed + " :as " + user
						all = append(all, completion{&row{name: name}, user, command.Name, option.Name, typed})
					}
				}
			}
		}
	}
	return all
}

func measureCompletions(b *testing.B, all []completion, f front, column int) {
	b.Helper()
	f.begin()
	for _, each := range all {
		if _, err := f.play(":as " + each.user); err != nil {
			b.Fatal(err)
		}
		each.note(column, f.complete(each.command, each.option, each.typed))
	}
}
