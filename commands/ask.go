package commands

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// askArg turns a command into a form for it. It lists the options to ask for, besides the required ones.
const askArg = "?"

// insistMark follows the name of an option that the form requires, though its command does not.
const insistMark = "!"

// Insist is for Asking, and names an option that must not be left empty.
func Insist(option string) string { return option + insistMark }

// Picking returns the route for a menu whose pick is the value of an option.
func (r Route) Picking(option string) Route {
	r.Args = append(slices.Clip(r.Args), Arg{Name: option})
	return r
}

// Asking returns a route that opens a form for some of its command's options, and runs the command with the answers.
// With none named it asks for all that the route lacks, or first which of them, if they are too many for one form.
func (r Route) Asking(options ...string) Route {
	r.Args = append(slices.Clip(r.Args), Arg{Name: askArg, Value: strings.Join(options, ",")})
	return r
}

// Asks reports whether a route is one that Asking has made.
func (r Route) Asks() bool { return slices.ContainsFunc(r.Args, isAsk) }

func isAsk(arg Arg) bool { return arg.Name == askArg }

// question returns the command that puts up the form which a request asks for, or nil if it asks for none.
func (c *Command) question(request *Request) *Command {
	at := slices.IndexFunc(request.Args, isAsk)
	if at < 0 {
		return nil
	}
	wanted := names.Split(request.Args[at].Value)
	picked := pickedName(request.Args[at+1:])
	request.Args = slices.Delete(slices.Clone(request.Args), at, at+1)
	asking := &Command{Name: c.Name, Example: c.Example, Access: c.Access, Mode: Reads}
	for _, declared := range c.Options {
		option := *declared
		option.Required = false
		asking.Options = append(asking.Options, &option)
	}
	asking.Run = func(context *Context) (Reply, error) {
		reply, err := context.ask(c.In(context.Game), wanted)
		// The form hides the menu, so it says what was picked there.
		if reply.Form != nil && picked != "" {
			reply.Form.Title = prose.Capital(picked)
		}
		return reply, err
	}
	return asking
}

// pickedName is the value that a menu has put after the request for a form, unless it is an id.
func pickedName(after []Arg) string {
	if len(after) == 0 || strings.HasPrefix(after[0].Value, "#") {
		return ""
	}
	return after[0].Value
}

func (c *Context) ask(command *Command, wanted []string) (Reply, error) {
	if command == nil {
		return Reply{}, c.notInGame()
	}
	if err := c.allow(command); err != nil {
		return Reply{}, err
	}
	c.dropSecretsOfPlayer()
	var required, optional []*Option
	for _, option := range command.Offered() {
		switch {
		case c.Has(option) || (command.Uses != nil && !command.Uses(c.Game, option.Name)):
		case option.Required || slices.Contains(wanted, Insist(option.Name)):
			required = append(required, option)
		case slices.Contains(wanted, option.Name) || (len(wanted) == 0 && option != NewOption):
			optional = append(optional, option)
		}
	}
	route, room := To(c.Command, c.Args...), MaxFields-len(required)
	if len(wanted) == 0 && len(optional) > room && room > 0 {
		return askWhich(command, route, optional, room), nil
	}
	asked := slices.Concat(required, optional)
	if len(asked) == 0 {
		return Reply{}, refusal.Newf("/%s has nothing more to ask.", c.Command)
	}
	// A page has no description.
	form := &Form{Title: cmp.Or(command.Description, "Options"), Route: route}
	for _, option := range asked[:min(len(asked), MaxFields)] {
		field := c.FieldFor(option)
		field.Required = slices.Contains(required, option)
		form.Fields = append(form.Fields, field)
	}
	return Reply{Form: form, Private: true}, nil
}

func askWhich(command *Command, route Route, optional []*Option, room int) Reply {
	reply := Whisper(command.Description + ".")
	var choices []Choice
	for _, option := range optional {
		choices = append(choices, Choice{Label: option.Label(), Value: option.Name, Note: option.Description})
	}
	reply.AddMenu(Menu{Prompt: "What to fill in", Route: route.Asking(), Choices: choices, Most: room})
	return reply
}

// FieldFor asks for an option as it is declared: with a menu, where all that it takes fits one.
func (c *Context) FieldFor(option *Option) FormField {
	field := FormField{
		Option: option, Label: option.Label(), Note: option.Description, Required: option.Required, Choices: ChoicesOf(option.Choices),
	}
	if option.Suggest == nil || option.Takes == AnyText {
		return field
	}
	// A full list may have been cut short.
	suggestions := table.Filter(option.Suggest(c, ""), func(suggestion string) bool { return suggestion != "" })
	if len(suggestions) < MaxSuggestions {
		field.Choices = ChoicesOf(distinct(suggestions))
	}
	if option.Takes == SeveralSuggested {
		field.Most = len(field.Choices)
	}
	return field
}

func distinct(values []string) (once []string) {
	for _, value := range values {
		if !slices.Contains(once, value) {
			once = append(once, value)
		}
	}
	return once
}

func (c *Context) dropSecretsOfPlayer() {
	if !c.IsGM() {
		c.Homebrew.DropSecrets()
	}
}
