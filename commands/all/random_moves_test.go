package all_test

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
)

var randomUsers = []string{console.FirstUser, console.FirstUser, console.FirstUser, "ann", "ann", "bob", "bob", "cara", "stranger"}

// leaving are the commands that reach beyond the campaign that is being watched, or make a player its GM.
var leaving = []string{
	"campaign new", "campaign sample", "campaign use", "campaign import", "campaign delete", "campaign creators", "campaign gm",
	"privacy erase",
}

func (r *randomTable) chance(oneIn int) bool { return r.random.IntN(oneIn) == 0 }

func (r *randomTable) oneOf(choices []string) string {
	if len(choices) == 0 {
		return ""
	}
	return choices[r.random.IntN(len(choices))]
}

func (r *randomTable) chooseUser() string { return r.oneOf(randomUsers) }

func (r *randomTable) chooseLine() string {
	if controls := r.controls[r.user]; len(controls) > 0 && r.chance(4) {
		return r.oneOf(controls)
	}
	all := r.Catalog.Commands()
	if r.chance(4) {
		all = r.dealings()
	}
	for {
		command := all[r.random.IntN(len(all))].In(r.game)
		switch {
		case command == nil, slices.Contains(leaving, command.Name):
		case command.Access == commands.GMs && r.user != console.FirstUser && !r.chance(10):
		case command.Mode == commands.Reads && !r.chance(3):
		default:
			return r.compose(command)
		}
	}
}

// dealings are the commands of /purse and /item, and /undo, which are chosen more often for the accounts' sake.
func (r *randomTable) dealings() []*commands.Command {
	found := []*commands.Command{r.Catalog.Command("undo"), r.Catalog.Command("redo")}
	for _, family := range r.Catalog.Families {
		if family.Name == "purse" || family.Name == "item" {
			found = append(found, family.Commands...)
		}
	}
	return found
}

// compose starts from the command's example, and fills in some options as a user would: from what is offered, and not always well.
func (r *randomTable) compose(command *commands.Command) string {
	example, _ := console.ParseArgs(command.Offered(), strings.TrimPrefix(command.Example, "/"+command.Name))
	line := "/" + command.Name
	for _, option := range command.Offered() {
		value := ""
		if at := slices.IndexFunc(example, func(arg commands.Arg) bool { return arg.Name == option.Name }); at >= 0 {
			value = example[at].Value
		}
		if (value != "" && !r.chance(3)) || (value == "" && r.chance(2+len(command.Options))) {
			value = cmp.Or(r.valueFor(line, option), value)
		}
		if value != "" && option.Type != commands.File {
			line += " " + option.Name + ":" + value
		}
	}
	return line
}

func (r *randomTable) valueFor(line string, option *commands.Option) string {
	switch {
	case option.Type == commands.Flag:
		return strconv.FormatBool(!r.chance(4))
	case option.Type == commands.User:
		return "@" + r.chooseUser()
	case option.Type == commands.Number:
		return strconv.Itoa(min(option.Max, max(option.Min, 0)+r.random.IntN(20)))
	case len(option.Choices) > 0:
		return r.oneOf(option.Choices)
	}
	offered := r.suggestions(line + " " + option.Name + ":")
	value := r.oneOf(offered[:min(len(offered), 1+r.random.IntN(12))])
	if r.chance(8) {
		return r.mistype(cmp.Or(value, "nonsense"))
	}
	return value
}

func (r *randomTable) suggestions(typed string) []string {
	_, offered := r.Complete(r.Context(), typed)
	if r.user != console.FirstUser {
		r.checkUnknown("the completion of "+typed, strings.Join(offered, ", "))
	}
	return offered
}

func (r *randomTable) mistype(word string) string {
	letters := []rune(word)
	at := r.random.IntN(len(letters))
	return r.oneOf([]string{string(letters[:at+1]), string(slices.Delete(letters, at, at+1)), "zzz", nearSecret})
}

func (r *randomTable) aFoe() string {
	return r.oneOf(r.suggestions("/combat add creature:"))
}

// mostControls is how far back a user looks for something to press. Some of those are out of date.
const mostControls = 12

func (r *randomTable) noteControls(outcome console.Outcome) {
	for _, user := range slices.Compact(slices.Clone(randomUsers)) {
		seen := outcome.Posts
		if !outcome.Private || user == r.user {
			seen = append(slices.Clip(seen), outcome.Message)
		}
		controls := r.controls[user]
		for _, message := range seen {
			controls = append(controls, r.controlsIn(message)...)
		}
		r.controls[user] = controls[max(0, len(controls)-mostControls):]
	}
}

func (r *randomTable) controlsIn(message commands.Message) (lines []string) {
	for _, button := range message.AllButtons() {
		if !slices.Contains(leaving, button.Route.Command) && button.Label != "Undo #1" {
			lines = append(lines, ":press "+button.Label)
		}
	}
	for _, menu := range message.Menus {
		lines = append(lines, ":pick "+menu.Choices[r.random.IntN(len(menu.Choices))].Label)
	}
	return lines
}
