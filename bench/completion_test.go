package bench_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
)

// A completion is someone typing the last arg of a route.
type completion struct {
	*row
	// roll is the time of the roll before it.
	roll  *row
	user  string
	route commands.Route
}

// completions have the GM and a player type nothing, and then two letters, into each option that suggests.
// The example's other text is already given, since some suggestions depend on it.
func (g benchGame) completions(b *testing.B, catalog *commands.Catalog) (all []completion) {
	b.Helper()
	for _, command := range g.commands(catalog) {
		example, err := console.ParseArgs(command.Offered(), strings.TrimPrefix(g.cast.Replace(command.Example), "/"+command.Name))
		if err != nil {
			b.Fatal(err)
		}
		users := []string{console.FirstUser, g.party[0]}
		if command.Access == commands.GMs {
			users = users[:1]
		}
		for _, option := range command.Offered() {
			if option.Suggest == nil || (command.Uses != nil && !command.Uses(catalog.Game(g.id), option.Name)) {
				continue
			}
			given := slices.DeleteFunc(slices.Clone(example), func(arg commands.Arg) bool {
				return arg.Name == option.Name || command.Option(arg.Name).Type != commands.Text
			})
			for _, user := range users {
				for _, typed := range []string{"", "ar"} {
					name := "/" + command.Name + " " + option.Name + ":" + typed + " :as " + user
					route := commandtest.With(commands.To(command.Name, given...), option.Is(typed))
					all = append(all, completion{row: &row{name: name}, roll: &row{}, user: user, route: route})
				}
			}
		}
	}
	return all
}
