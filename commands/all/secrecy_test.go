package all_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

type world struct{ *commandtest.SavedWorld }

func newWorld(t *testing.T, script string) *world {
	t.Helper()
	return &world{commandtest.WorldAfter(t, script)}
}

// twins are two worlds that differ only in a secret. A player must not be able to tell which they are in.
type twins [2]*world

// seen is all that some routes, one after another, show the owner. It then puts the world back.
func (w *world) seen(routes ...commands.Route) (shown []string) {
	changed := false
	for _, route := range routes {
		reply, changes := w.Visit(commandtest.TheOwner, route)
		shown = append(shown, route.Encode()+" → "+commandtest.EverythingIn(w.TB, reply))
		changed = changed || changes
		if !changed {
			break
		}
	}
	if changed {
		w.Restore()
	}
	w.Random.Source = dice.Seeded(1)
	return shown
}

// compare goes on to the further routes if the first one changed anything.
func (both twins) compare(first commands.Route, further ...commands.Route) {
	routes := append([]commands.Route{first}, further...)
	if one, other := both[0].seen(routes...), both[1].seen(routes...); !slices.Equal(one, other) {
		at := 0
		for one[at] == other[at] {
			at++
		}
		both[0].Errorf("%s tells them apart:\n%.600q\n%.600q", first.Encode(), one[at], other[at])
	}
}

func (w *world) routes(lines ...string) (routes []commands.Route) {
	for _, line := range lines {
		at := slices.IndexFunc(w.Catalog.Commands(), func(c *commands.Command) bool { return strings.HasPrefix(line+" ", "/"+c.Name+" ") })
		command := w.Catalog.Commands()[at]
		args, err := console.ParseArgs(command.Offered(), strings.TrimPrefix(line, "/"+command.Name))
		w.Check(err)
		routes = append(routes, commands.To(command.Name, args...))
	}
	return routes
}

// naming is each command's example, with some words in each of its text options in turn.
func (w *world) naming(words string) (routes []commands.Route) {
	for _, example := range w.Examples() {
		command := w.Catalog.Command(example.Command)
		for _, option := range command.Offered() {
			if option.Type == commands.Text && len(option.Choices) == 0 && command.Access != commands.GMs {
				routes = append(routes, commandtest.With(example, option.Is(words)))
			}
		}
	}
	return routes
}

// secretsCalled writes a file that has, on every shelf, one of the book's entries as a secret of this name.
func secretsCalled(t *testing.T, game table.Game, name string) string {
	t.Helper()
	text := ""
	homebrew := func() *table.Homebrew { return &table.Homebrew{Save: func(_, saved string) { text += saved }} }
	for _, listing := range game.Features().Shelves {
		if book := listing.Shelf.Entries(nil); len(book) > 0 {
			entry := listing.Shelf.Retitled(book[len(book)/2], table.Entry{Name: name, Summary: "Hush.", Secret: new(true)})
			if err := listing.Shelf.Stock(homebrew(), []table.Shelved{entry}); err != nil {
				t.Fatal(err)
			}
		}
	}
	return commandtest.WriteFile(t, "own.toml", text)
}

var guessers = map[string]struct {
	start string
	// sheets are parts of a character file, and uses what would show that they had found the secret.
	sheets, uses []string
}{
	"fire-and-sword": {
		start: ":as ann\n/character claim Zenobia\n:as gm\n/purse grant amount:5000 character:Zenobia",
		sheets: []string{
			`belongings = [{ name = "Quorzle" }]`, `items = [{ name = "Quorzle", kind = "Quorzle" }]`,
			`spirits = [{ type = "Quorzle", power = 9 }]`,
			`ties = [{ with = "Quorzle", influence = 4 }]`, `courses = [{ kind = "poison", name = "Quorzle", due = 0 }]`,
			`skills = { "Cult Lore (Quorzle)" = 15 }`, `titles = ["Initiate (Quorzle)"]`, `spells = ["Prayer (Quorzle)"]`,
			`items = [{ name = "Scroll", kind = "Sorcery Scroll", subject = "Quorzle" }]`,
		},
		uses: []string{
			"/standing show", "/item show", "/item use Quorzle", "/item use Scroll", "/heal status", "/purse show", "/spirit show",
			"/standing clout Quorzle",
		},
	},
	"runequest": {
		start: ":as ann\n/character claim Harsk",
		sheets: []string{
			`relics = [{ name = "Quorzle" }]`, `divine_magic = ["Shield 1 (Quorzle)"]`,
			`shamanic_abilities = [{ name = "Quorzle", tier = "primary", level = 1 }]`,
			`skills = { "Quorzle Attack" = 50 }`,
		},
		uses: []string{"/magic cult", "/sorcery show", "/item show", "/item use Quorzle"},
	},
}

func TestASecretEntryIsLikeNone(t *testing.T) {
	commandtest.Lengthy(t)
	for _, game := range commandtest.Catalog().Games {
		t.Run(game.ID(), func(t *testing.T) {
			t.Parallel()
			var both twins
			guesser := guessers[game.ID()]
			for at, name := range []string{"Quorzle", "Vintrap"} {
				both[at] = newWorld(t, strings.Join([]string{
					":time 2027-03-12T19:00:00Z", "/campaign sample " + game.ID(), "/campaign homebrew " + secretsCalled(t, game, name),
					guesser.start, ":as gm", "/combat start", "/combat add troll name:Human",
				}, "\n"))
			}
			w := both[0]
			guesses := slices.Concat(w.naming("quorzle"), w.naming("Quorzle 2"))
			for _, field := range game.NewSheet().Details() {
				guesses = append(guesses, w.routes("/character set field:"+field.Name+" value:quorzle")...)
				guesses = append(guesses, w.routes("/character import name:New text:STR 9, "+field.Name+": quorzle")...)
			}
			for _, part := range guesser.sheets {
				guesses = append(guesses, commands.To("character import", commands.Arg{Name: "text", Value: "name = \"New\"\n" + part}))
			}
			uses := slices.Concat(
				w.routes("/character show", "/roll Quorzle", "/magic show", "/cast quorz", "/cast Quorzle"),
				w.routes("/magic learn quorz", "/magic learn Quorzle"),
				w.routes(guesser.uses...),
				w.routes("/character set weapons Quorzle", "/combat join"),
				w.routes("/odds what:attack target:Human weapon:Quorzle", "/combat attack Human weapon:Quorzle"),
			)
			for _, guess := range guesses {
				both.compare(guess, uses...)
			}
		})
	}
}
