package panel

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
)

// A Panel is a page being drawn. Drawing only reads, so it may change its copies of sheets to try something out.
type Panel struct {
	// Message always has a Card.
	*commands.Message
	C     *commands.Context
	Scene *scene.Scene
	// Who is the one whose page it is. It is nil on the GM's own pages.
	Who *table.Combatant
	// Only a page's own Draw can set these. A form is shown instead of the message.
	Form *commands.Form
	Data commands.Data

	draft *commands.Draft
}

func open(c *commands.Context, forGM bool) (*Panel, error) {
	s := scene.Load(c)
	draft := &commands.Draft{Message: commands.Message{Card: &commands.Card{}}, Fight: s.Fight}
	if !forGM {
		var err error
		draft.Who, err = s.Actor()
		if err != nil {
			return nil, err
		}
	}
	return over(c, s, draft), nil
}

func over(c *commands.Context, s *scene.Scene, draft *commands.Draft) *Panel {
	return &Panel{Message: &draft.Message, C: c, Scene: s, Who: draft.Who, draft: draft}
}

// Route leads to a command or a page, and names whose page this is if the command has an option for that.
func (p *Panel) Route(command string, args ...commands.Arg) commands.Route {
	isActor := func(arg commands.Arg) bool { return arg.Name == scene.ActorOption.Name }
	if p.Who != nil && p.takesActor(command) && !slices.ContainsFunc(args, isActor) {
		// A menu's pick goes in the last arg.
		args = slices.Insert(slices.Clone(args), 0, p.Ref())
	}
	return commands.To(command, args...)
}

// Ref names whose page this is.
func (p *Panel) Ref() commands.Arg { return RefOf(p.Who) }

// RefOf names someone as a command's actor. Every command takes a character's ref, and only some a combatant's.
func RefOf(who *table.Combatant) commands.Arg {
	if who.Character != nil {
		return roster.Ref(who.Character)
	}
	return scene.ActorOption.Is(scene.Ref(who))
}

func (p *Panel) takesActor(name string) bool {
	command := p.C.Catalog.Command(name)
	if command != nil {
		command = command.In(p.C.Game)
	}
	return command != nil && command.Option(scene.ActorOption.Name) != nil
}

// PageRoute is Route for a page.
func (p *Panel) PageRoute(page string, args ...commands.Arg) commands.Route {
	return p.Route(commands.ToPage(page).Command, args...)
}

// Run returns a button that runs a command.
func (p *Panel) Run(label, command string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: p.Route(command, args...)}
}

// Open returns a button that leads to another page.
func (p *Panel) Open(label, page string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: p.PageRoute(page, args...)}
}

// Ask returns a button that opens a form for a command's required options and some others. See commands.Route.Asking.
func (p *Panel) Ask(label, command string, options ...string) commands.Button {
	return commands.Button{Label: label, Route: p.Route(command).Asking(options...)}
}

// Say adds a section of some lines, with any buttons that go with them.
func (p *Panel) Say(text string, buttons ...commands.Button) {
	p.Card.Add(commands.Section{Text: text, Buttons: buttons})
}

// Explain gives each button a section of its own, which says what its command does.
func (p *Panel) Explain(buttons ...commands.Button) {
	for _, button := range buttons {
		p.Say(p.C.Catalog.Command(button.Route.Command).In(p.C.Game).Description+".", button)
	}
}

// Offer adds buttons at the foot of the page.
func (p *Panel) Offer(buttons ...commands.Button) {
	*p.Message = commands.Reply{Message: *p.Message}.With(buttons...).Message
}

// Main marks a button as the likely next step.
func Main(button commands.Button) commands.Button {
	button.Main = true
	return button
}
