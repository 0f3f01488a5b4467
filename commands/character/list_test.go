package character_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
)

func TestAutocompleteOffersTheBorrowedButNotTheRetired(t *testing.T) {
	t.Parallel()
	p := commandtest.NewPlayer(t)
	p.Must("/campaign new Road", "/session start",
		":as ann", "/character import text:Old, Hide 1", "/character retire",
		"/character import text:Lent, Hide 1",
		"/session away to:@bob",
		":as bob", "/character import text:Own, Hide 1")
	for _, c := range []struct {
		user    string
		command string
		want    []string
	}{
		{"bob", "character show", []string{"Own", "Lent"}},
		{"bob", "character give", []string{"Own"}},
		{"ann", "character show", []string{"Lent"}},
		{"ann", "character retire", []string{"Lent", "Old"}},
		{"cat", "character show", nil},
	} {
		if got := p.Suggestions(c.user, c.command, "character", ""); !slices.Equal(got, c.want) {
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
	line := "/character import text:" + strings.Join(entries, ", ")
	shown := commandtest.NewPlayer(t).Must("/campaign new Road", line, "/character show").Text
	if listed, lines := strings.Count(shown, "Area Lore"), strings.Count(shown, "\n"); listed != skills || lines > levels+5 {
		t.Errorf("%d skills on %d lines:\n%s", listed, lines, shown)
	}
}
