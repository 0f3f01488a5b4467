package bench_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/rules/prose"
)

// TestEverythingHasATrial keeps BenchmarkEverything whole. To mend it, write a scene in testdata.
func TestEverythingHasATrial(t *testing.T) {
	commandtest.Lengthy(t)
	// An internal option that no control carries gives away a control that no scene even shows.
	internal, carried := map[*commands.Option]string{}, map[*commands.Option]bool{}
	for _, game := range benchGames {
		f := newTerminalFront(t, game.script(t, 1))
		c := coverage{offered: map[controlKind]string{}, used: map[controlKind]bool{}}
		for _, lines := range game.scenes(t, f.Catalog) {
			if err := c.play(f, lines); err != nil {
				t.Errorf("%s: %v", game.id, err)
			}
		}
		for kind, sample := range c.offered {
			if !c.used[kind] {
				t.Errorf("%s: no scene uses a control for /%s with [%s], such as %s", game.id, kind.command, kind.options, sample)
			}
		}
		for _, command := range game.commands(f.Catalog) {
			for _, option := range command.Options {
				if option.Internal {
					internal[option], carried[option] = command.Name, carried[option] || c.carries(command.Name, option.Name)
				}
			}
		}
	}
	for option, command := range internal {
		if !carried[option] {
			t.Errorf("no scene uses a control for /%s with %s", command, option.Name)
		}
	}
}

// Controls are of one kind if they carry the same options to the same command.
type controlKind struct{ command, options string }

type coverage struct {
	// offered has a sample of each kind that was shown.
	offered map[controlKind]string
	used    map[controlKind]bool
}

func (c coverage) play(f *terminalFront, lines scene) error {
	f.begin()
	shown := map[string]controlKind{}
	for at, line := range lines {
		if use := useOf(line); use != "" {
			kind, known := shown[use]
			if !known {
				labels := slices.Sorted(maps.Keys(kindsIn(f.last)))
				return fmt.Errorf("%q: Discord needs the exact label, and the last reply has %q", lines[:at+1], labels)
			}
			c.used[kind] = true
		}
		if _, err := f.play(line); err != nil {
			return fmt.Errorf("%q: %w", lines[:at+1], err)
		}
		for use, kind := range kindsIn(f.last) {
			shown[use], c.offered[kind] = kind, use+" after "+line
		}
	}
	return nil
}

func (c coverage) carries(command, option string) bool {
	for kind := range c.used {
		if kind.command == command && slices.Contains(strings.Fields(kind.options), option) {
			return true
		}
	}
	return false
}

// kindsIn gives the kind of each control in a reply, its panel and its posts, by useOf the line that would use it.
func kindsIn(outcome console.Outcome) map[string]controlKind {
	kinds := map[string]controlKind{}
	add := func(use string, route commands.Route, asked ...string) {
		carried := prose.Each(route.Args, func(arg commands.Arg) string { return arg.Name })
		kinds[use] = controlKind{route.Command, strings.Join(append(carried, asked...), " ")}
	}
	messages := append([]commands.Message{outcome.Message}, outcome.Posts...)
	if outcome.Panel != nil {
		messages = slices.Insert(messages, 0, *outcome.Panel)
	}
	for _, message := range messages {
		for _, button := range message.AllButtons() {
			add(":press "+button.Label, button.Route)
		}
		for _, menu := range slices.Backward(message.Menus) {
			if menu.OfMembers {
				add(pickOfMember, menu.Route)
			}
			for _, choice := range menu.Choices {
				add(":pick "+choice.Label, menu.Route)
			}
		}
	}
	if form := outcome.Form; form != nil {
		add(":form", form.Route, prose.Each(form.Fields, func(field commands.FormField) string { return field.Option.Name })...)
	}
	return kinds
}
