package commandtest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

var (
	words    = &commands.Option{Name: "words", Lines: true}
	colours  = &commands.Option{Name: "colours"}
	loud     = &commands.Option{Name: "loud", Type: commands.Flag}
	friend   = &commands.Option{Name: "friend", Type: commands.User}
	scroll   = &commands.Option{Name: "scroll", Type: commands.File, Max: 1 << 10}
	spectrum = []commands.Choice{{Label: "Red", Value: "r", Note: "warm"}, {Label: "Green", Value: "g"}, {Label: "Blue", Value: "b"}}
)

// AddShowcase gives a world commands that have every kind of control, for the tests of a front end.
// `/showcase card WORDS` is a public card that quotes its words throughout, and `/showcase panel` a private page.
// Their controls run `/showcase echo`, which says what it was given, and refuses the words "no".
func (w *World) AddShowcase() {
	var picture bytes.Buffer
	w.Check(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	card := func(c *commands.Context) (commands.Reply, error) {
		return showcaseCard(c.Text(words), picture.Bytes()), nil
	}
	family := &commands.Family{
		Name: "showcase",
		Commands: []*commands.Command{
			{Name: "showcase card", Options: []*commands.Option{words}, Run: card},
			{Name: "showcase echo", Options: []*commands.Option{words, colours, loud, friend, scroll}, Run: echo},
			{Name: "showcase once", Run: useUp},
			{Name: "showcase form", Run: showcaseForm},
			{Name: "showcase panel", Run: showcasePanel},
		},
		Shortcuts: []commands.Shortcut{
			{Label: "Greet", Route: toEcho(friend.Is(""))},
			{Label: "Repeat", Route: toEcho(words.Is("")), OnMessage: true},
		},
	}
	catalog := *w.Catalog
	catalog.Families = append(slices.Clip(catalog.Families), family)
	catalog.Pages = append(slices.Clip(catalog.Pages), &commands.Command{Name: commands.ToPage("showcase").Command, Run: showcasePanel})
	w.Catalog = &catalog
}

func toEcho(args ...commands.Arg) commands.Route { return commands.To("showcase echo", args...) }

func echo(c *commands.Context) (commands.Reply, error) {
	if c.Text(words) == "no" {
		return commands.Reply{}, refusal.Newf("Not that word.")
	}
	given := prose.Each(c.Args, func(arg commands.Arg) string {
		return arg.Name + "=" + arg.Value + prose.Optional("(%s)", string(arg.File))
	})
	return commands.Sayf("Echo %s.", prose.Join(" ", given...)), nil
}

func useUp(*commands.Context) (commands.Reply, error) {
	reply := commands.Say("That was the only time.")
	reply.Spent = true
	return reply, nil
}

func showcaseCard(quoted string, picture []byte) commands.Reply {
	once := commands.Button{Label: "Once", Route: commands.To("showcase once")}
	reply := commands.Show(commands.Card{
		Heading: "Heading " + quoted, SmallPrint: "Small print " + quoted, Accent: commands.Good,
		Sections: []commands.Section{
			{Text: markup.Bold(quoted) + markup.Code(quoted), Buttons: []commands.Button{once}},
			{Heading: quoted, Fields: []commands.Field{{Name: quoted, Value: quoted}}, Picture: "face.png"},
		},
	})
	reply.Files = []commands.Attachment{
		{Name: "face.png", Content: picture, Description: "A face " + quoted},
		{Name: "page.html", Content: fmt.Appendf(nil, "<html>%s", quoted)},
	}
	reply.Menus = []commands.Menu{
		{Prompt: "Friend", Route: toEcho(friend.Is("")), OfMembers: true},
		{Prompt: "Colours", Route: toEcho(colours.Is("")), Choices: spectrum, Most: 2},
	}
	return reply.With(commands.Button{Label: "Say " + quoted, Route: toEcho(loud.IsSet())})
}

func showcasePanel(*commands.Context) (commands.Reply, error) {
	return commands.Whisper("The panel").With(
		commands.Button{Label: "Shout", Route: toEcho(loud.IsSet()).ReturningTo("showcase")},
		commands.Button{Label: "Ask", Route: commands.To("showcase form").ReturningTo("showcase")},
	), nil
}

func showcaseForm(*commands.Context) (commands.Reply, error) {
	return commands.Reply{Private: true, Form: &commands.Form{Title: "Questions", Route: toEcho(), Fields: []commands.FormField{
		{Option: words, Label: "Words", Required: true},
		{Option: colours, Label: "Colours", Choices: spectrum, Most: 2},
		{Option: loud, Label: "Loud", Value: "true"},
		{Option: friend, Label: "Friend"},
		{Option: scroll, Label: "Scroll"},
	}}}, nil
}
