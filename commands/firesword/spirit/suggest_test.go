package spirit_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
)

func TestSpiritAutocomplete(t *testing.T) {
	t.Parallel()
	terminal := commandtest.NewPlayer(t)
	terminal.Must("/campaign new Road", ":as ann", "/character import testdata/characters/gokleya.toml",
		":as gm", "/spirit possess Gokleya spirit:nightmare power:12")
	for _, c := range []struct {
		user, line, name string
		offered          bool
	}{
		{"gm", "/spirit expel target:Gokleya spirit:", "Nightmare Spirit", true},
		{"ann", "/spirit expel target:Gokleya spirit:", "Nightmare Spirit", false},
		{"ann", "/spirit use spirit:", "Thorn", true},
		{"ann", "/spirit use spirit:whisper what:", "Panacea", true},
		{"ann", "/spirit summon spirit:curse form:", "evil eye", true},
		{"bob", "/spirit use character:Gokleya spirit:", "Thorn", false},
	} {
		terminal.Must(":as " + c.user)
		_, got := terminal.Complete(t.Context(), c.line)
		offered := slices.ContainsFunc(got, func(offer string) bool { return strings.HasPrefix(offer, c.name) })
		if offered != c.offered {
			t.Errorf("%s is offered %v for %s", c.user, got, c.line)
		}
	}
}
