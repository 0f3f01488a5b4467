package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
)

// asking is a command that opens a form, and then says what it was given.
func asking(name string, fields ...commands.FormField) *commands.Family {
	var options []*commands.Option
	for at, field := range fields {
		fields[at].Label = field.Option.Label()
		options = append(options, field.Option)
	}
	return family(name, commands.Reads, func(c *commands.Context) (commands.Reply, error) {
		if !c.Has(whichOption) {
			return commands.Reply{Form: &commands.Form{Title: name, Route: commands.To(name, whichOption.Is("sent")), Fields: fields}}, nil
		}
		var given []string
		for _, option := range options {
			value := c.Text(option)
			if option.Type == commands.User {
				value = fmt.Sprint(value != "")
			}
			given = append(given, option.Name+"="+value+string(c.File(option)))
		}
		return commands.Say(strings.Join(given, "; ")), nil
	}, options...)
}

func option(name string, kind commands.OptionType) *commands.Option {
	return &commands.Option{Name: name, Description: name, Type: kind, Max: 99}
}

func TestEveryKindOfFieldCarriesItsAnswer(t *testing.T) {
	few, many := commands.ChoicesOf([]string{"a", "b", "c"}), commands.ChoicesOf(strings.Split("abcdefghijk", ""))
	s := newShowroom(t,
		asking("choose",
			commands.FormField{Option: option("one", commands.Text), Choices: few, Value: "b"},
			commands.FormField{Option: option("few", commands.Text), Choices: few, Most: 2},
			commands.FormField{Option: option("many", commands.Text), Choices: many, Most: 11, Value: "j, k"},
			commands.FormField{Option: option("ticked", commands.Flag), Value: "true"},
			commands.FormField{Option: option("unset", commands.Flag)}),
		asking("give",
			commands.FormField{Option: option("count", commands.Number), Required: true, Note: strings.Repeat("long ", 30)},
			commands.FormField{Option: option("member", commands.User)},
			commands.FormField{Option: option("file", commands.File)}))
	for command, want := range map[string][]discordtest.FieldKind{
		"/choose": {
			discordtest.MenuField, discordtest.CheckboxesField, discordtest.MenuField, discordtest.CheckboxField, discordtest.RadioField,
		},
		"/give": {discordtest.TextField, discordtest.MemberField, discordtest.FileField},
	} {
		isKind := func(field discordtest.Field, kind discordtest.FieldKind) bool { return field.Kind == kind }
		if got := s.Do(command, "").Form.Fields; !slices.EqualFunc(got, want, isKind) {
			t.Errorf("%s has the fields %+v", command, got)
		}
	}
	file := commandtest.WriteFile(t, "a.txt", "!")
	for _, c := range []struct{ command, form, want string }{
		{"/choose", ":form", "one=b; few=; many=j, k; ticked=true; unset="},
		{"/choose", ":form one:c few:a, c many:a ticked:no unset:no", "one=c; few=a, c; many=a; ticked=false; unset=false"},
		{"/give", ":form count:3", "count=3; member=false; file="},
		{"/give", ":form count:3 member:@ann file:" + file, "count=3; member=true; file=a.txt!"},
	} {
		if got := s.both(c.command, c.form).Content; got != c.want {
			t.Errorf("%s gave %q, want %q", c.form, got, c.want)
		}
	}
}

func TestAFormThatComesTooLateDoesNotRunItsCommand(t *testing.T) {
	asker := commands.Message{Text: "Ask?", Buttons: []commands.Button{{Label: "Ask", Route: commands.To("plain").Asking()}}}
	s := newShowroom(t, showing("asker", false, asker), plainFamily)
	s.Do("/asker", "Ask?")
	s.Caller.Late = 2 * time.Second
	s.Do(":press Ask", "something to fill in")
	s.Caller.Late = 0
	if answer := s.Do(":press Open the form", ""); answer.Form == nil {
		t.Errorf("got %+v", answer)
	}
}

func TestContextMenusCarryTheirTarget(t *testing.T) {
	echo := family("echo", commands.Reads, func(c *commands.Context) (commands.Reply, error) {
		return commands.Say(c.Text(whichOption)), nil
	})
	route := commands.To("echo", whichOption.Is(""))
	echo.Shortcuts = []commands.Shortcut{{Label: "Who", Route: route}, {Label: "What", Route: route, OnMessage: true}}
	s := newShowroom(t, echo, showing("card", false, commands.Message{Card: &commands.Card{}, Text: "In a card"}))
	s.Do(":context Who: ann", s.ID("ann"))
	if got := s.both(":context What: 1 & 2 + 3%").Content; got != "1 & 2 + 3%" {
		t.Errorf("got %q", got)
	}
	if answer, err := s.OnMessage(s.Caller, "What", s.both("/card")); err != nil || answer.Message.Content != "In a card" {
		t.Errorf("got %+v, %v", answer, err)
	}
}
