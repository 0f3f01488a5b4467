package deed

import (
	"cmp"
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A List is a page that offers some deeds, likeliest first.
type List struct {
	// Name is the page's, and Title what its heading calls it.
	Name, Title string
	Under       string
	// Show is the command whose answer says how the character stands.
	Show  *commands.Command
	Deeds []Deed
}

var (
	// deedOption counts from 1. fromOption is the first candidate to show, where one menu cannot hold them all.
	deedOption = commands.Carried("do")
	fromOption = commands.Carried("from")
	// answerOptions are one for each step.
	answerOptions = []*commands.Option{{Name: "a", Internal: true}, {Name: "b", Internal: true}, {Name: "c", Internal: true}}
)

var errOutOfDate = refusal.Newf("That can no longer be done. Open /play again.")

// Pages declares the list, and the page on which one of its deeds is put together.
func (l List) Pages() []*commands.Command {
	return panel.Pages(
		panel.Page{Name: l.Name, Under: l.Under, Stays: true, Draw: l.draw},
		panel.Page{
			Name: l.deedPage(), Under: l.Name, Options: append([]*commands.Option{deedOption, fromOption}, answerOptions...),
			Draw: l.drawDeed,
		},
	)
}

func (l List) deedPage() string { return l.Name + "-do" }

func (l List) draw(p *panel.Panel) error {
	shown, err := p.C.Try(p.Route(l.Show.Name))
	if err != nil {
		return err
	}
	dropSecrets(p.C)
	p.Card.Heading = l.Title
	p.Say(shown.AllText())
	menu := commands.Menu{Prompt: "What will you do?", Route: p.PageRoute(l.deedPage(), deedOption.Is(""))}
	for at := range l.Deeds {
		d := draft{Deed: &l.Deeds[at], p: p}
		switch {
		case (d.When != nil && !d.When(p)) || !d.isPossible():
		case d.Routine && d.isWhole():
			p.Offer(commands.Button{Label: d.Label, Route: d.route()})
		default:
			menu.Choices = append(menu.Choices, commands.Choice{Label: d.Label, Value: strconv.Itoa(at + 1), Note: d.note()})
		}
	}
	p.SpreadMenu(menu)
	return nil
}

func (d draft) note() string { return cmp.Or(d.Note, d.Command.Description) }

// drawDeed takes the answers that have been given, and any that are the only ones possible, and then asks what is left.
func (l List) drawDeed(p *panel.Panel) error {
	number := p.C.Number(deedOption, 0)
	if number < 1 || number > len(l.Deeds) {
		return errOutOfDate
	}
	dropSecrets(p.C)
	d, given := draft{Deed: &l.Deeds[number-1], p: p}, []commands.Arg{deedOption.IsNumber(int64(number))}
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), d.Label)
	p.Say(d.note() + ".")
	for !d.isWhole() {
		option := answerOptions[len(d.answers)]
		possible, rest := d.possibleAnswers(option)
		if len(possible) == 0 {
			return errOutOfDate
		}
		if len(possible) > 1 || (p.C.Has(fromOption) && !p.C.Has(option)) {
			l.ask(d, given, possible, rest)
			return nil
		}
		d, given = d.with(possible[0]), append(given, option.Is(possible[0].Value))
		p.Say(prose.Dotted(markup.Bold(possible[0].Label), markup.Clean(possible[0].Note)))
	}
	return l.confirm(d)
}

// possibleAnswers is the one that was given, or else a menu's worth. Rest is where any further ones start.
func (d draft) possibleAnswers(option *commands.Option) (possible []commands.Choice, rest int) {
	c, candidates := d.p.C, d.candidates()
	if c.Has(option) {
		return table.Filter(candidates, func(answer commands.Choice) bool { return answer.Value == c.Text(option) }), 0
	}
	if len(candidates) == 1 {
		return candidates, 0
	}
	for at := c.Number(fromOption, 0); at < len(candidates); at++ {
		switch {
		case !d.with(candidates[at]).isPossible():
		case len(possible) == commands.MaxChoices:
			return possible, at
		default:
			possible = append(possible, candidates[at])
		}
	}
	return possible, 0
}

func (l List) ask(d draft, given []commands.Arg, possible []commands.Choice, rest int) {
	p, step := d.p, d.next()
	route := p.PageRoute(l.deedPage(), append(slices.Clip(given), answerOptions[len(d.answers)].Is(""))...)
	if d.Routine && len(d.answers) == len(d.Steps)-1 {
		route = d.route(step.Option.Is("")).ReturningTo(l.Name)
	}
	p.AddMenu(commands.Menu{Prompt: step.Prompt, Route: route, Choices: possible})
	if rest > 0 {
		p.Offer(p.Open("More choices", l.deedPage(), append(slices.Clip(given), fromOption.IsNumber(int64(rest)))...))
	}
}

// confirm asks before a deed is done. One that only reads is answered on the page.
func (l List) confirm(d draft) error {
	if !d.isPossible() {
		return errOutOfDate
	}
	if d.Command.Mode == commands.Reads {
		shown, err := d.p.C.Try(d.route())
		d.p.Card.Sections = []commands.Section{{Text: shown.AllText()}}
		return err
	}
	asked := prose.Each(d.Asks, func(arg commands.Arg) string { return arg.Name })
	route := d.route().ReturningTo(l.Name)
	withExtras := route.Asking(append(slices.Clip(asked), prose.Each(d.Extras, func(o *commands.Option) string { return o.Name })...)...)
	if len(asked) > 0 {
		route = withExtras
	}
	d.p.Offer(commands.Button{Label: "Go ahead", Route: route, Main: true})
	if len(asked) == 0 && len(d.Extras) > 0 && withExtras.Fits() {
		d.p.Offer(commands.Button{Label: "With options", Route: withExtras})
	}
	return nil
}

// dropSecrets keeps secret homebrew out of a player's menus, as it is out of their suggestions.
func dropSecrets(c *commands.Context) {
	if !c.IsGM() {
		c.Homebrew.DropSecrets()
	}
}
