package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// playAccepted returns the outcome of the last line.
func playAccepted(t *testing.T, terminal *console.Table, lines ...string) (last printed) {
	t.Helper()
	for _, line := range lines {
		outcome, err := terminal.Play(t.Context(), line)
		if err != nil || outcome.Refused {
			t.Fatalf("%s: %v %s", line, err, outcome.Text)
		}
		last = printOutcome(t, outcome)
	}
	return last
}

func TestAutocompleteOffersTheBorrowedButNotTheRetired(t *testing.T) {
	t.Parallel()
	dispatcher, stage := newDispatcher(t)
	playAccepted(t, console.NewTable(dispatcher, stage), "/campaign new Road", "/session start",
		":as ann", "/character import text:Old, Hide 1", "/character retire", "/character import text:Lent, Hide 1", "/session away to:@bob",
		":as bob", "/character import text:Own, Hide 1")
	for _, c := range []struct {
		user    table.UserID
		command string
		want    []string
	}{
		{"bob", "character show", []string{"Own", "Lent"}},
		{"bob", "character give", []string{"Own"}},
		{"ann", "character show", []string{"Lent"}},
		{"ann", "character retire", []string{"Lent", "Old"}},
		{"cat", "character show", nil},
	} {
		request := commands.Request{Server: storage.TerminalPrefix + console.FirstServer, Channel: console.FirstChannel, User: c.user, Route: commands.To(c.command)}
		if got := dispatcher.Suggest(t.Context(), request, commands.Arg{Name: "character"}); !slices.Equal(got, c.want) {
			t.Errorf("/%s offers %s %v, want %v", c.command, c.user, got, c.want)
		}
	}
}

func TestHundredSkillsTakeALineForEachLevel(t *testing.T) {
	t.Parallel()
	const skills, levels = 100, 20
	entries := []string{"Sage"}
	for at := range skills {
		entries = append(entries, fmt.Sprintf("Area Lore (Land %d) %d", at, 1+at%levels))
	}
	shown := playAccepted(t, newTerminal(t), "/campaign new Road", "/character import text:"+strings.Join(entries, ", "), "/character show").Text
	if listed, lines := strings.Count(shown, "Area Lore"), strings.Count(shown, "\n"); listed != skills || lines > levels+5 {
		t.Errorf("%d skills on %d lines:\n%s", listed, lines, shown)
	}
}
