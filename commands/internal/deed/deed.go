// Package deed makes a page of /play from a list of commands. Each is put together a choice at a time, from menus that hold
// only what the command would accept.
package deed

import (
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Deed is one thing that a character can do with a command.
type Deed struct {
	Label string
	// Note says what it takes, if the command's description does not.
	Note    string
	Command *commands.Command
	Args    []commands.Arg
	Steps   []Step
	// Extras can be added in a form. Asks must be: they hold a sample of each answer, with which the deed is tried.
	Extras []*commands.Option
	Asks   []commands.Arg
	// When spares the trials for a character to whom it plainly does not apply.
	When func(*panel.Panel) bool
	// Routine deeds cost nothing lasting, and so are done without asking first. One without steps is a button.
	Routine bool
}

// A Step asks for one option.
type Step struct {
	Option *commands.Option
	Prompt string
	// Choices are the candidates, if not those that the option suggests. Its panel's context has the answers so far.
	Choices func(*panel.Panel) []commands.Choice
	// An Optional step is passed over if it has no candidates.
	Optional bool
}

// Pick is a step that offers what its option suggests.
func Pick(option *commands.Option, prompt string) Step { return Step{Option: option, Prompt: prompt} }

// From is a step with candidates of its own.
func From(option *commands.Option, prompt string, choices func(*panel.Panel) []commands.Choice) Step {
	return Step{Option: option, Prompt: prompt, Choices: choices}
}

// Among is a step whose candidates are some plain names.
func Among(option *commands.Option, prompt string, list func(*panel.Panel) []string) Step {
	return From(option, prompt, func(p *panel.Panel) []commands.Choice { return commands.ChoicesOf(names.Distinct(list(p))) })
}

// Count is a step that offers the numbers from 1 to most, each before a noun.
func Count(option *commands.Option, prompt, noun string, most int) Step {
	return From(option, prompt, func(*panel.Panel) (choices []commands.Choice) {
		for number := 1; number <= most; number++ {
			choices = append(choices, commands.Choice{Label: prose.Count(number, noun), Value: strconv.Itoa(number)})
		}
		return choices
	})
}

// Shelved is a step that offers a shelf's entries, each with its summary.
func Shelved[T table.Shelved](option *commands.Option, prompt string, shelf *table.Shelf[T]) Step {
	return From(option, prompt, func(p *panel.Panel) []commands.Choice {
		return table.Map(shelf.All(p.C.Homebrew), func(entry T) commands.Choice {
			return commands.Choice{Label: entry.Heading().Name, Value: entry.Heading().Name, Note: entry.Heading().Summary}
		})
	})
}

// Friends are the page's character and the others on their side.
func Friends(p *panel.Panel) []commands.Choice {
	return People(slices.Concat([]*table.Combatant{p.Who}, p.Friends()))
}

// Foes are those of the other side who are up.
func Foes(p *panel.Panel) []commands.Choice { return People(p.Foes()) }

// Anyone is Friends, and then Foes.
func Anyone(p *panel.Panel) []commands.Choice { return slices.Concat(Friends(p), Foes(p)) }

// People offers some by name.
func People(some []*table.Combatant) []commands.Choice {
	return table.Map(some, func(who *table.Combatant) commands.Choice {
		return commands.Choice{Label: who.Name, Value: panel.RefOf(who).Value}
	})
}

// AtPeace is for When, in a deed that takes hours or days.
func AtPeace(p *panel.Panel) bool { return p.Who.AtPeace() == nil }

// InFight is for When.
func InFight(p *panel.Panel) bool { return p.Who.InFight() }

// A draft is a deed with the answers so far.
type draft struct {
	*Deed
	p *panel.Panel
	// answers has one for each step that is done. That of a step which was passed over is blank.
	answers []commands.Choice
}

func (d draft) isWhole() bool { return len(d.answers) == len(d.Steps) }

func (d draft) next() Step { return d.Steps[len(d.answers)] }

func (d draft) with(answer commands.Choice) draft {
	d.answers = append(slices.Clip(d.answers), answer)
	return d
}

func (d draft) route(more ...commands.Arg) commands.Route {
	args := slices.Clone(d.Args)
	for at, answer := range d.answers {
		if answer.Value != "" {
			args = append(args, d.Steps[at].Option.Is(answer.Value))
		}
	}
	return d.p.Route(d.Command.Name, append(args, more...)...)
}

// candidates are for the next step.
func (d draft) candidates() (choices []commands.Choice) {
	step, view := d.next(), *d.p
	view.C = d.p.C.WithArgs(d.route().Args)
	switch {
	case step.Choices != nil:
		choices = step.Choices(&view)
	case step.Option.Suggest != nil:
		choices = commands.ChoicesOf(names.Distinct(step.Option.Suggest(view.C, "")))
	default:
		choices = commands.ChoicesOf(step.Option.Choices)
	}
	if len(choices) == 0 && step.Optional {
		return []commands.Choice{{}}
	}
	return choices
}

// isPossible reports whether the remaining steps have any answers that the command would accept.
func (d draft) isPossible() bool {
	if d.isWhole() {
		return d.route().Fits() && d.p.C.Allows(d.route(d.Asks...))
	}
	return slices.ContainsFunc(d.candidates(), func(answer commands.Choice) bool { return d.with(answer).isPossible() })
}
