package bench_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/room"
	"lawspeaker/rules/prose"
)

// maxWays is how many controls of one kind are tried, since the first may be for someone else.
const maxWays = 8

// Controls are of one kind if they carry the same options to the same command.
type controlKind struct{ command, options string }

// A survey plays the written scenes, and makes up a scene for each further kind of control that they lead to.
type survey struct {
	fronts []*terminalFront
	scenes []scene
	// found lists the kinds as they were first shown, and ways has some scenes that end in the use of each.
	found []controlKind
	ways  map[controlKind][]scene
	used  map[controlKind]bool
}

// survey makes up only scenes that can be played on every one of some fronts.
func (g benchGame) survey(t testing.TB, fronts ...*terminalFront) *survey {
	t.Helper()
	s := &survey{fronts: fronts, ways: map[controlKind][]scene{}, used: map[controlKind]bool{}}
	for _, lines := range g.scenes(t, fronts[0].Catalog) {
		if err := s.add(lines); err != nil {
			t.Errorf("%s: %v", g.id, err)
		}
	}
	// Each new scene may find more kinds.
	for at := 0; at < len(s.found); at++ {
		kind := s.found[at]
		for _, lines := range s.ways[kind] {
			if !s.used[kind] && s.add(lines) == nil {
				break
			}
		}
	}
	return s
}

// add keeps a scene if it can be played, and notes the controls that it uses and shows.
func (s *survey) add(lines scene) error {
	for _, other := range s.fronts[1:] {
		if err := playScene(other, lines); err != nil {
			return err
		}
	}
	f := s.fronts[0]
	f.begin()
	var shown map[string]commands.Route
	var used []controlKind
	asked := false
	for at, line := range lines {
		if use := useOf(line); use != "" {
			route, known := routeOf(use, shown)
			if !known {
				return fmt.Errorf("%q: Discord needs an exact label, of %q", lines[:at+1], slices.Sorted(maps.Keys(shown)))
			}
			used, asked = append(used, kindOf(route)), route.Asks()
		}
		if _, err := f.play(line); err != nil {
			return fmt.Errorf("%q: %w", lines[:at+1], err)
		}
		shown = controlsIn(f.player.Room.Seen(f.player.Seat))
		s.note(lines[:at+1], shown, asked)
	}
	for _, kind := range used {
		s.used[kind] = true
	}
	s.scenes = append(s.scenes, lines)
	return nil
}

// note leaves out a form that was made from a command's declaration, which is one more way to type that command.
func (s *survey) note(lines scene, shown map[string]commands.Route, asked bool) {
	noted := map[controlKind]bool{}
	for _, use := range slices.Sorted(maps.Keys(shown)) {
		kind := kindOf(shown[use])
		if noted[kind] || len(s.ways[kind]) == maxWays || (use == fillForm && asked) {
			continue
		}
		if s.ways[kind] == nil {
			s.found = append(s.found, kind)
		}
		if use == pickOfMember {
			use += "ann"
		}
		s.ways[kind], noted[kind] = append(s.ways[kind], append(slices.Clone(lines), use)), true
	}
}

func (s *survey) carries(command, option string) bool {
	for kind := range s.used {
		if kind.command == command && slices.Contains(strings.Fields(kind.options), option) {
			return true
		}
	}
	return false
}

func playScene(f front, lines scene) error {
	f.begin()
	for at, line := range lines {
		if _, err := f.play(line); err != nil {
			return fmt.Errorf("%q: %w", lines[:at+1], err)
		}
	}
	return nil
}

func kindOf(route commands.Route) controlKind {
	carried := prose.Each(route.Args, func(arg commands.Arg) string { return arg.Name })
	return controlKind{command: route.Command, options: strings.Join(carried, " ")}
}

// routeOf knows a pick of several choices by its first.
func routeOf(use string, shown map[string]commands.Route) (route commands.Route, known bool) {
	if route, known = shown[use]; known {
		return route, true
	}
	first, _, _ := strings.Cut(use, ", ")
	route, known = shown[first]
	return route, known
}

// controlsIn gives the route of each control that the terminal can reach in some messages, by useOf the line that would use it.
func controlsIn(entries []*room.Entry) map[string]commands.Route {
	routes := map[string]commands.Route{}
	var menus []commands.Menu
	for _, entry := range entries {
		for _, button := range slices.Backward(entry.AllButtons()) {
			routes[":press "+button.Label] = button.Route
		}
		if len(entry.Menus) > 0 {
			menus = entry.Menus
		}
		if entry.Form != nil {
			routes[fillForm] = withFields(entry.Form)
		}
	}
	for _, menu := range slices.Backward(menus) {
		if menu.OfMembers {
			routes[pickOfMember] = menu.Route
		}
		for _, choice := range menu.Choices {
			routes[":pick "+choice.Label] = menu.Route
		}
	}
	return routes
}

func withFields(form *commands.Form) commands.Route {
	route := commands.To(form.Route.Command, slices.Clone(form.Route.Args)...)
	for _, field := range form.Fields {
		route.Args = append(route.Args, field.Option.Is(""))
	}
	return route
}
