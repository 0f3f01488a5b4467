package bench_test

import (
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
)

// packedOption reaches /cast only inside the value of another.
const packedOption = "cast keep"

// TestEverythingHasATrial keeps BenchmarkEverything whole. To mend it, write a scene in testdata.
// It plays each scene through Discord too, and so shows that every kind of control keeps to Discord's limits.
func TestEverythingHasATrial(t *testing.T) {
	commandtest.Lengthy(t)
	// An internal option that no control carries gives away a control that no scene even shows.
	internal, carried := map[*commands.Option]string{}, map[*commands.Option]bool{}
	for _, game := range benchGames {
		script := game.script(t, 1)
		f, discord := newTerminalFront(t, script), newDiscordFront(t, script)
		s := game.survey(t, f)
		for _, kind := range s.found {
			if !s.used[kind] {
				t.Errorf("%s: no scene uses a control for /%s with [%s], such as %q", game.id, kind.command, kind.options, s.ways[kind][0])
			}
		}
		for _, lines := range s.scenes {
			if err := playScene(discord, lines); err != nil {
				t.Errorf("%s, on Discord: %v", game.id, err)
			}
		}
		for _, command := range game.commands(f.Catalog) {
			for _, option := range command.Options {
				if option.Internal && command.Name+" "+option.Name != packedOption {
					internal[option], carried[option] = command.Name, carried[option] || s.carries(command.Name, option.Name)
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
