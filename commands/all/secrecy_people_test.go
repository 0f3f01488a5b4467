package all_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
)

// casts have unknown NPCs and hidden foes in the first twin. The second spends an entry and an id on something else for each.
var casts = map[string]struct{ peace, fight string }{
	"fire-and-sword": {
		peace: `
/character claim Zenobia
:as gm
/session start
{/character npc assassin name:Aldric the Traitor|/call for listen secret:true who:Dalan}
{/character npc soldier name:Quorzle|/call for listen secret:true who:Dalan}
{/heal condition Aldric condition:badly wounded|/macro save name:idle what:1d6}`,
		fight: `
/combat start
{/combat add ork hidden:true|/combat add ork encounter:Later}
{/combat join Quorzle hidden:true|/combat add ork encounter:Later}
/combat join Zenobia
/combat add ork count:2
{/combat add troll name:Lurker hidden:true|/combat add ork encounter:Later}
{/combat add ork count:3 hidden:true|/combat add ork encounter:Later}
/combat add ork`,
	},
	"runequest": {
		peace: `
:as gm
/session start
{/character import text:POW 12 name:Aldric the Traitor|/call for listen secret:true who:Harsk}
{/character set npc yes|/macro save name:idle what:1d6}
{/character import text:POW 12 name:Quorzle|/call for listen secret:true who:Harsk}
{/character set npc yes|/macro save name:lazy what:1d6}
:as ann
/character claim Harsk
:as gm`,
		fight: `
/combat start
{/combat add human name:Ork hidden:true|/combat add human encounter:Later}
{/combat join Quorzle hidden:true|/combat add human encounter:Later}
/combat join Harsk
/combat add human name:Ork count:2
{/combat add dark troll name:Lurker hidden:true|/combat add human encounter:Later}
{/combat add human name:Ork count:3 hidden:true|/combat add human encounter:Later}
/combat add human name:Ork`,
	},
}

func castIn(t *testing.T, game, script string, twin int) *world {
	t.Helper()
	script = eitherOr.ReplaceAllString(script, "${"+strconv.Itoa(twin+1)+"}")
	return newWorld(t, ":time 2027-03-12T19:00:00Z\n/campaign sample "+game+"\n:as ann"+script)
}

// refTo is a character's reference, as the GM's controls carry it.
func (w *world) refTo(name string) string {
	for _, document := range w.Start {
		if document.Kind == "character" && document.Name == name {
			return "#" + document.Key
		}
	}
	w.Fatalf("there is no %s", name)
	return ""
}

func TestTheUnknownAndTheHiddenAreLikeNobody(t *testing.T) {
	commandtest.Lengthy(t)
	for game, cast := range casts {
		for name, setting := range map[string]struct {
			script  string
			guesses []string
		}{
			"peace": {cast.peace, []string{"Aldric the Traitor", "ald", "Aldirc the Traitor", "zzz"}},
			"fight": {cast.peace + cast.fight, []string{"Lurker", "lruker", "Quorzle", "Ork 4", "Ork", "~4", "~-1", "zzz"}},
		} {
			t.Run(game+"/"+name, func(t *testing.T) {
				t.Parallel()
				both := twins{castIn(t, game, setting.script, 0), castIn(t, game, setting.script, 1)}
				w := both[0]
				routes := w.Examples()
				for _, command := range w.Catalog.Commands() {
					routes = append(routes, commands.To(command.Name))
				}
				for _, guess := range append(setting.guesses, w.refTo("Quorzle")) {
					routes = append(routes, w.naming(guess)...)
				}
				for _, route := range routes {
					both.compare(route)
				}
				for _, example := range w.Examples() {
					both.compareSuggestions(example, "", setting.guesses[0], setting.guesses[1])
				}
			})
		}
	}
}

// compareSuggestions completes every option of a route's command from each of some beginnings.
func (both twins) compareSuggestions(route commands.Route, beginnings ...string) {
	w, request := both[0], commandtest.TheOwner.Request(route)
	for _, option := range w.Catalog.Command(route.Command).Offered() {
		for _, typed := range beginnings {
			one := both[0].Suggest(w.Context(), request, option.Is(typed))
			other := both[1].Suggest(w.Context(), request, option.Is(typed))
			if !slices.Equal(one, other) {
				w.Errorf("completing %s:%s of %s gives %v or %v", option.Name, typed, route.Encode(), one, other)
			}
		}
	}
}

// An eavesdropper is a courier that keeps what the bot posts.
type eavesdropper struct{ heard []commands.Message }

func (e *eavesdropper) Post(_ context.Context, _ commands.Place, message commands.Message, _ string, _ int) (int, error) {
	e.heard = append(e.heard, message)
	return 1, nil
}

func (e *eavesdropper) Show(ctx context.Context, to commands.Place, _ string, message commands.Message, nonce string) (string, error) {
	_, err := e.Post(ctx, to, message, nonce, 0)
	return "tracker", err
}

func (*eavesdropper) Pin(context.Context, commands.Place, string, bool) error { return nil }

func (e *eavesdropper) Schedule(ctx context.Context, to commands.Place, _ string, event *commands.Event) (string, error) {
	if event == nil {
		return "", nil
	}
	return e.Show(ctx, to, "", commands.Message{Text: event.Name + event.Description}, "")
}

// overheard is what the table learns of a command of the GM's: its posts, and a public reply with the options that Discord shows.
func (w *world) overheard(route commands.Route) (heard string, changed bool) {
	reply, changed := w.Visit(commandtest.TheGM, route)
	if !reply.Private {
		heard = strings.ToLower(route.Encode()) + commandtest.EverythingIn(w.TB, reply)
	}
	if !changed {
		return heard, false
	}
	var channel eavesdropper
	w.Check(w.DeliverInTurn(w.Context(), &channel))
	for _, post := range channel.heard {
		heard += commandtest.EverythingIn(w.TB, commands.Reply{Message: post})
	}
	return heard + w.toldToOwner("/log") + w.toldToOwner("/session recap"), true
}

func (w *world) toldToOwner(line string) string {
	reply, _ := w.Visit(commandtest.TheOwner, w.routes(line)[0])
	return commandtest.EverythingIn(w.TB, reply)
}

// pointingAt is each command's example, and then the same with someone in each option that offers their name to the GM.
func (w *world) pointingAt(name string) []commands.Route {
	routes := w.Examples()
	for _, example := range w.Examples() {
		for _, option := range w.Catalog.Command(example.Command).Offered() {
			if slices.Contains(w.Suggest(w.Context(), commandtest.TheGM.Request(example), option.Is(name[:4])), name) {
				routes = append(routes, commandtest.With(example, option.Is(name)))
			}
		}
	}
	return routes
}

// Whatever the GM does, the table hears a name only if the players can then name that person too.
func TestNoDeedNamesTheHiddenOrTheUnknown(t *testing.T) {
	commandtest.Lengthy(t)
	for game, cast := range casts {
		for _, name := range []string{"Lurker", "Quorzle", "Aldric the Traitor"} {
			t.Run(game+"/"+name, func(t *testing.T) {
				t.Parallel()
				w := castIn(t, game, cast.peace+cast.fight, 0)
				word, _, _ := strings.Cut(strings.ToLower(name), " ")
				completing := commandtest.TheOwner.Request(commands.To("cast"))
				for _, route := range w.pointingAt(name) {
					heard, changed := w.overheard(route)
					known := w.Suggest(t.Context(), completing, commands.Arg{Name: "target", Value: name})
					if at := strings.Index(heard, word); at >= 0 && !slices.Contains(known, name) {
						t.Errorf("%s tells the table: %.200q", route.Encode(), heard[max(0, at-100):])
					}
					if changed {
						w.Restore()
					}
				}
			})
		}
	}
}
