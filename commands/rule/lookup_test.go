package rule_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/prose"
)

func withHomebrew(t testing.TB) commandtest.Player {
	t.Helper()
	p := commandtest.NewPlayer(t)
	p.Must("/campaign sample")
	p.Must("/campaign homebrew ../../examples/homebrew.toml")
	return p
}

func TestNoAutocompleteShowsSecretHomebrew(t *testing.T) {
	t.Parallel()
	p := withHomebrew(t)
	offers := func(user string) (places []string) {
		for _, command := range p.Catalog.Commands() {
			for _, option := range command.Options {
				if strings.Contains(strings.Join(p.Suggestions(user, command.Name, option.Name, "marsh"), ""), "Wyrm") {
					places = append(places, command.Name)
				}
			}
		}
		return places
	}
	if got := offers("ann"); len(got) > 0 {
		t.Errorf("a player is offered the creature by %v", got)
	}
	if got := offers("gm"); !slices.Contains(got, "rule") || !slices.Contains(got, "combat add") {
		t.Errorf("the GM is offered it only by %v", got)
	}
	p.Must("/campaign homebrew reveal:marsh wyrm")
	if got := offers("ann"); !slices.Contains(got, "rule") {
		t.Errorf("once revealed, a player is offered it only by %v", got)
	}
}

func TestRuleAutocomplete(t *testing.T) {
	t.Parallel()
	p := withHomebrew(t)
	for typed, want := range map[string]string{
		"fal": "Falconry (skill)", "hide": "Hide (skill)", "incapasit": "Incapacitation (rule)",
		"wyrm": "Marsh Wyrm (creature)", "KNIGHT": "Azadan (title)",
	} {
		if got := p.Suggestions("gm", "rule", "what", typed); len(got) == 0 || got[0] != want {
			t.Errorf("%q suggests %v, not %s first", typed, got, want)
		}
	}
}

// Each suggestion, once picked, must lead to its own entry.
func TestEveryEntryCanBeLookedUp(t *testing.T) {
	t.Parallel()
	p := commandtest.NewPlayer(t)
	for _, game := range p.Catalog.Games {
		for _, listing := range game.Features().Shelves {
			for _, entry := range listing.Shelf.Entries(nil) {
				heading := entry.Heading()
				got := p.Try("/rule " + heading.Name + " (" + listing.Noun + ") game:" + game.ID())
				// An entry that is all ours has no place in a book.
				after := cmp.Or(prose.If(heading.Ours != "" && heading.Page == 0 && heading.Chapter == "", "\n"), " · ")
				if !strings.HasPrefix(got.Text, heading.Name+" · "+listing.Noun+after) {
					t.Errorf("%s (%s) gives, in place of its name, kind and page: %.100s", heading.Name, listing.Noun, got.Text)
				}
			}
		}
	}
}
