package commands

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/table/names"
)

// NewOption answers a names.Doubt. Every command that can raise one has it.
var NewOption = &Option{Name: "new", Description: "Take a name as written, as a new one", Type: Flag}

// MeansNew reports whether the caller has said that the names given are meant as they are written.
func (c *Context) MeansNew() bool { return c.Flag(NewOption, false) }

// A question is a refusal with a button for each thing that may have been meant.
type question struct {
	error
	answers []Button
}

func (q question) Unwrap() error { return q.error }

// Offering puts buttons under a refusal.
func Offering(refused error, answers ...Button) error {
	return question{error: refused, answers: answers}
}

// asQuestion gives a names.Doubt its buttons. Any other error stays as it is.
func (c *Context) asQuestion(err error) error {
	if doubt, asked := errors.AsType[*names.Doubt](err); asked {
		return Offering(doubt, answersTo(doubt, c.Request)...)
	}
	return err
}

// refuse is Refuse for an error, with the answers to any question that it asks.
func refuse(err error) Reply {
	asked, _ := errors.AsType[question](err)
	return Refuse(err.Error()).With(asked.answers...)
}

// answersTo repeats a request with each name that it could mean, and with the name as written.
func answersTo(doubt *names.Doubt, request Request) (buttons []Button) {
	args := slices.DeleteFunc(slices.Clone(request.Args), func(arg Arg) bool { return arg.Name == NewOption.Name })
	for _, name := range doubt.Likely {
		if mended, found := respelled(args, doubt.Name, name); found {
			buttons = append(buttons, Button{Label: "Use " + name, Route: To(request.Command, mended...)})
		}
	}
	return append(buttons, Button{Label: "Add " + doubt.Name, Route: To(request.Command, append(args, NewOption.IsSet())...)})
}

// respelled puts a name in the place of another, in the arg that is that name or else the first that has it among its words.
func respelled(args []Arg, typed, meant string) (mended []Arg, found bool) {
	word := regexp.MustCompile(`(?i)(?:^|\PL)(` + regexp.QuoteMeta(typed) + `)(?:$|\PL)`)
	at := slices.IndexFunc(args, func(arg Arg) bool { return strings.EqualFold(arg.Value, typed) })
	if at < 0 {
		at = slices.IndexFunc(args, func(arg Arg) bool { return word.MatchString(arg.Value) })
	}
	if at < 0 {
		return nil, false
	}
	mended, text := slices.Clone(args), args[at].Value
	place := word.FindStringSubmatchIndex(text)
	mended[at].Value = text[:place[2]] + meant + text[place[3]:]
	return mended, true
}
