package bot

import (
	"fmt"
	"strings"
	"testing"

	"lawspeaker/commands"
)

func listing(lines int) commands.Message {
	card := &commands.Card{Heading: "Round 1"}
	for n := range lines {
		hit := commands.Button{Label: "Hit", Route: commands.To("hit")}
		card.Add(commands.Section{Text: fmt.Sprint("Ork ", n+1, "."), Buttons: []commands.Button{hit}})
	}
	return commands.Message{Card: card, Buttons: []commands.Button{{Label: "Next", Route: commands.To("next")}}, Source: &commands.Route{}}
}

func readParts(p page) (text string, parts []component) {
	for part := range everyPart(p.Components) {
		text, parts = commands.Lines(text, part.Content), append(parts, *part)
	}
	return text, parts
}

func TestATrackerGivesUpButtonsBeforeLines(t *testing.T) {
	t.Parallel()
	text, parts := readParts(renderer{}.renderTracker(listing(30)))
	if len(parts) > maxComponents || !strings.HasSuffix(text, "Ork 30.") || parts[len(parts)-1].Label != "Next" {
		t.Errorf("got %d components, with the text %s", len(parts), text)
	}
}

func TestTheNextPageGoesOnWhereAPageUnderAResultStopped(t *testing.T) {
	t.Parallel()
	underResult := listing(25)
	underResult.Card.Sections = append(listing(2).Card.Sections, underResult.Card.Sections...)
	first, parts := readParts(renderer{}.renderPrivate(underResult, 0)[0])
	// Only the row with the card's own button comes after the one that turns the page.
	second, _ := readParts(renderer{}.renderPrivate(listing(25), bookmarkIn(parts[len(parts)-3].CustomID))[0])
	if !strings.Contains(first, "Ork 8.\n-# Page 1") || !strings.HasPrefix(second, "### Round 1\nOrk 9.") {
		t.Errorf("got %s\nand then %s", first, second)
	}
}
