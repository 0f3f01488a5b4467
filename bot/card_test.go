package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/markup"
	"lawspeaker/storage"
)

// A showroom has the same made-up commands in the terminal and on Discord.
type showroom struct {
	*commandtest.Mirror
	terminal commandtest.Player
}

func newShowroom(t *testing.T, families ...*commands.Family) showroom {
	t.Helper()
	t.Parallel()
	terminal, discord := commandtest.NewWorld(t, storage.Terminal), commandtest.NewWorld(t, storage.Discord)
	terminal.Catalog = all.Catalog()
	terminal.Catalog.Families = append(terminal.Catalog.Families, families...)
	discord.Catalog = terminal.Catalog
	return showroom{Mirror: commandtest.NewMirror(discord), terminal: terminal.Player()}
}

// both plays lines on both sides, which must say the same, and returns the channel's newest message.
func (s showroom) both(lines ...string) discordtest.Message {
	s.terminal.Helper()
	for _, line := range lines {
		if _, problem := s.Play(line, s.terminal.Outcome(line)); problem != "" {
			s.terminal.Fatalf("%s: %s", line, problem)
		}
	}
	return s.Here()[len(s.Here())-1]
}

var whichOption = &commands.Option{Name: "which", Description: "Which"}

func family(name string, mode commands.Mode, run commands.Handler, options ...*commands.Option) *commands.Family {
	return commands.Single(&commands.Command{
		Name: name, Description: name, Example: "/" + name, Options: append(options, whichOption), Mode: mode, Run: run,
	})
}

// showing is a command that only reads, and always gives one message.
func showing(name string, private bool, message commands.Message) *commands.Family {
	return family(name, commands.Reads, func(*commands.Context) (commands.Reply, error) {
		return commands.Reply{Message: message, Private: private}, nil
	})
}

func buttonTo(label, command string) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command)}
}

func labelsOf(message discordtest.Message) (labels []string) {
	for _, control := range message.Controls {
		if !control.Disabled {
			labels = append(labels, control.Label)
		}
	}
	return labels
}

// longCard has sections with a button each, and so three components each.
func longCard(sections int) commands.Message {
	card := &commands.Card{Heading: "Stores", SmallPrint: "Prices may change"}
	for n := range sections {
		buy := buttonTo(fmt.Sprint("Buy ", n+1), "plain")
		card.Add(commands.Section{Text: fmt.Sprint("Item ", n+1, "."), Buttons: []commands.Button{buy}})
	}
	return commands.Message{Card: card, Buttons: []commands.Button{buttonTo("Leave", "plain")}}
}

var (
	plainFamily = showing("plain", true, commands.Message{Text: "Just words.", Buttons: []commands.Button{buttonTo("Card", "card")}})
	wholeCard   = commands.Message{
		Text: "# not a heading",
		Card: &commands.Card{
			Heading: "Björn *the* Bold", SmallPrint: "one\ntwo", Accent: commands.Good,
			Sections: []commands.Section{
				{Heading: "Body " + markup.Bold("and soul"), Fields: []commands.Field{{Name: "STR", Value: "13"}}, Picture: "björn.png"},
				{Text: "Words", Buttons: []commands.Button{buttonTo("Plain", "plain")}},
			},
		},
		Files:   []commands.Attachment{{Name: "björn.png", Content: []byte("png")}, {Name: "sheet.toml", Content: []byte("toml")}},
		Buttons: []commands.Button{buttonTo("Same route", "plain")},
	}
)

func TestACardIsDrawnWhole(t *testing.T) {
	got := newShowroom(t, showing("card", false, wholeCard), plainFamily).both("/card")
	const want = "### Björn \\*the\\* Bold\n**Body and soul**\n**STR** 13\nWords\n\\# not a heading\n-# one\n-# two"
	if got.Content != want || !got.Layout || got.Accent == 0 || len(got.Files) != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestPlainTextAndACardReplaceEachOther(t *testing.T) {
	s := newShowroom(t, showing("card", true, wholeCard), plainFamily)
	if s.both("/plain").Layout {
		t.Error("plain text came as a card")
	}
	for _, press := range []string{"Plain", "Same route"} {
		card, plain := s.both(":press Card"), s.both(":press "+press)
		if len(card.Files) != 2 || plain.Content != "Just words." || len(plain.Files) > 0 || len(s.Here()) != 1 {
			t.Errorf("got %+v, and then %+v", card, plain)
		}
	}
}

func TestAPrivateReadingTurnsItsPagesInPlace(t *testing.T) {
	s := newShowroom(t, showing("stores", true, longCard(25)), plainFamily)
	// Of 40 components, the card, its heading, the page's number and four for controls leave room for 10 sections.
	first := s.both("/stores")
	if !strings.Contains(first.Content, "Item 10.\n-# Page 1 of 3") || slices.Contains(labelsOf(first), "Previous page") {
		t.Errorf("got %+v", first)
	}
	s.Do(":press Next page", "### Stores\nItem 11.")
	last := s.Do(":press Next page", "Item 25.\n-# Prices may change\n-# Page 3 of 3").Message
	if labels := labelsOf(last); !slices.Equal(labels[5:], []string{"Previous page", "Leave"}) {
		t.Errorf("the last page has %q", labels)
	}
	s.Do(":press Previous page", "Item 20.\n-# Page 2 of 3")
	s.both(":press Buy 25")
	if len(s.Here()) != 1 {
		t.Errorf("there are %d messages", len(s.Here()))
	}
}

func TestWhatCannotBeReadAgainSpillsOverMessages(t *testing.T) {
	s := newShowroom(t, showing("public", false, longCard(20)), showing("private", true, longCard(20)), plainFamily)
	for at, line := range []string{"/public", "/private which:" + strings.Repeat("x", 100)} {
		if last := s.both(line); len(s.Here()) != 2*(at+1) || !slices.Contains(labelsOf(last), "Leave") {
			t.Errorf("%s ends in %+v", line, last)
		}
	}
}

func randomCard(random *rand.Rand) commands.Message {
	words := func(most int) string {
		return strings.Repeat([]string{"a*b ", "🎲_", "line\n", "-# x\n\n"}[random.IntN(4)], random.IntN(1+random.IntN(most)))
	}
	buttons := func(most int) (some []commands.Button) {
		for range random.IntN(1 + random.IntN(most)) {
			some = append(some, buttonTo(fmt.Sprint("Button ", random.Int()), "plain"))
		}
		return some
	}
	message := commands.Message{Card: &commands.Card{Heading: "Heading", SmallPrint: words(20)}, Text: words(900), Buttons: buttons(30)}
	for n := range random.IntN(4) {
		message.Files = append(message.Files, commands.Attachment{Name: fmt.Sprint(n/2, ".png"), Content: []byte("png")})
	}
	for range random.IntN(4) {
		message.AddMenu(commands.Menu{Route: commands.To("plain", whichOption.Is("")), Choices: commands.ChoicesOf([]string{"a"})})
	}
	for range random.IntN(12) {
		picture := fmt.Sprint(random.IntN(8), ".png")
		message.Card.Add(commands.Section{Heading: markup.Clean(words(3)), Text: words(400), Buttons: buttons(8), Picture: picture})
	}
	return message
}

func TestAnyCardFitsAndLosesNothing(t *testing.T) {
	const cards = 60
	s := newShowroom(t, family("random", commands.Reads, func(c *commands.Context) (commands.Reply, error) {
		seed := c.Number(whichOption, 0)
		return commands.Reply{Message: randomCard(rand.New(rand.NewPCG(uint64(seed), 0))), Private: seed%2 == 0}, nil
	}))
	for seed := range cards {
		s.both(fmt.Sprint("/random which:", seed))
	}
}

func TestAUsedButtonIsRetiredWithItsFellowAnswers(t *testing.T) {
	answerOption := &commands.Option{Name: "answer", Description: "Answer"}
	answer := func(label, which, answer string) commands.Button {
		return commands.Button{Label: label, Route: commands.To("answer", whichOption.Is(which), answerOption.Is(answer))}
	}
	buttons := []commands.Button{answer("Yes", "1", "yes"), answer("No", "1", "no"), answer("Another", "2", "yes")}
	card := wholeCard
	card.Buttons = buttons
	answered := func(*commands.Context) (commands.Reply, error) { return commands.Say("Answered."), nil }
	s := newShowroom(t, showing("words", false, commands.Message{Text: "Well?", Buttons: buttons}), showing("card", false, card),
		family("answer", commands.Edits, commands.Once(whichOption, answered, answerOption), answerOption))
	for _, line := range []string{"/words", "/card"} {
		before := s.both(line)
		s.both(":press Yes")
		after := s.Here()[len(s.Here())-2]
		wanted := slices.DeleteFunc(labelsOf(before), func(label string) bool { return label == "Yes" || label == "No" })
		if !slices.Equal(labelsOf(after), wanted) || after.Content != before.Content || len(after.Files) != len(before.Files) {
			t.Errorf("%+v became %+v", before, after)
		}
	}
}

func TestTheTrackerIsNeverRetired(t *testing.T) {
	gm := sampleTable(t)
	gm.Inject(discordtest.Fault{Path: "/pins/", Status: 403, Code: 50013})
	gm.Do("/combat start", "fight")
	tracker := gm.AwaitPosted("Round 1", commandtest.Patience)
	if answer, err := gm.Press(gm.Caller, tracker, control(tracker, "Next")); err != nil || answer.Updated {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestAPanelIsRedrawnInPlaceWhileItsResultIsPublic(t *testing.T) {
	for name, late := range map[string]time.Duration{"at once": 0, "after a deferral": 2 * time.Second} {
		t.Run(name, func(t *testing.T) {
			gm := sampleTable(t)
			gm.Do("/character give character:Priscus to:ann", "Priscus")
			gm.Caller.User = "ann"
			gm.Do("/play", "Priscus")
			menu := gm.Do(":press Roll", "").Message
			gm.Caller.Late = late
			answer := gm.Do(":pick Hide", "")
			gm.WaitFor("the result", commandtest.Patience, func() bool { return len(gm.Replies(answer)) > 0 })
			panel, result := answer.Message, gm.Replies(answer)[0]
			if panel.ID != menu.ID || !slices.Contains(labelsOf(panel), "Sheet") || answer.Deferred != (late > 0) {
				t.Errorf("the panel is %+v", answer)
			}
			if result.Private || result.Layout || !strings.Contains(result.Content, "Hide") {
				t.Errorf("the result is %+v", result)
			}
		})
	}
}

func TestACardWithFilesFollowsADeferral(t *testing.T) {
	s := newShowroom(t, showing("public", false, wholeCard), showing("private", true, wholeCard))
	for _, line := range []string{"/public", "/private"} {
		s.Caller.Late = 2 * time.Second
		if got := s.both(line); !got.Layout || len(got.Files) != 2 {
			t.Errorf("%s gave %+v", line, got)
		}
	}
}
