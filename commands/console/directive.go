package console

import (
	"context"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A directive is a line that Discord does not have.
type directive struct {
	word, example string
	run           func(t *Table, ctx context.Context, rest string) (commands.Reply, error)
}

var directives = []directive{
	{":as", ":as ann", naming("You are", func(t *Table, id string) { t.Seat.User = table.UserID(id) })},
	{":server", ":server club", naming("You are on the server", func(t *Table, id string) { t.Seat.Server = id })},
	{":channel", ":channel tavern", naming("You are in the channel", func(t *Table, id string) { t.Seat.Channel = id })},
	{":role", ":role storytellers", naming("You have the role", func(t *Table, id string) { t.Room.Grant(t.Seat.User, id) })},
	{":dice", ":dice 17 13", (*Table).setDice},
	{":time", ":time 2027-03-14T20:00:00Z", (*Table).setTime},
	{":press", ":press Join", (*Table).press},
	{":pick", ":pick Zenobia", (*Table).pick},
	{":form", ":form skills:hide, spot", (*Table).fill},
	{":context", ":context Character: ann", (*Table).useShortcut},
}

func directiveWords() []string {
	return prose.Each(directives, func(each directive) string { return each.word })
}

func (t *Table) direct(ctx context.Context, word, rest string) (commands.Reply, error) {
	for _, each := range directives {
		switch {
		case each.word != word:
		case rest == "" && word != ":form":
			return commands.Reply{}, refusal.Newf("%s needs more, as in %s", word, each.example)
		default:
			return each.run(t, ctx, rest)
		}
	}
	return commands.Reply{}, refusal.Newf("The terminal has no \"%.20s\". Try %s.", word, names.Or(directiveWords()))
}

func naming(saying string, set func(*Table, string)) func(*Table, context.Context, string) (commands.Reply, error) {
	return func(t *Table, _ context.Context, rest string) (commands.Reply, error) {
		name, err := Name(rest)
		if err != nil {
			return commands.Reply{}, err
		}
		set(t, name)
		return commands.Sayf("%s %s.", saying, name), nil
	}
}

func (t *Table) setDice(_ context.Context, rest string) (commands.Reply, error) {
	faces, err := dice.ParseFaces(rest)
	if err != nil {
		return commands.Reply{}, err
	}
	t.faces = faces
	return commands.Say("The next line's dice are set."), nil
}

func (t *Table) setTime(ctx context.Context, rest string) (commands.Reply, error) {
	to, err := time.Parse(time.RFC3339, strings.ToUpper(rest))
	switch {
	case err != nil || to.Year() < 1970:
		return commands.Reply{}, refusal.Newf("\"%.40s\" is not a time such as 2027-03-14T20:00:00Z.", rest)
	case t.started && to.Before(t.stage.Now()):
		return commands.Reply{}, refusal.Newf("The clock goes back only on a run's first line. It is now %s.",
			t.stage.Now().UTC().Format(time.RFC3339))
	}
	return commands.Say("It is now " + markup.Time(to) + "."), t.stage.Advance(ctx, t.dispatcher, to)
}
