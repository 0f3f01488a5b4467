package web

import (
	"net/http"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/commands/room"
	"lawspeaker/rules/refusal"
)

// fieldPrefix keeps the names of a form's inputs apart from the request's own.
const fieldPrefix = "field-"

// A form is an open one, as its template needs it.
type form struct {
	*room.Entry
	Fields []field
}

type field struct {
	commands.FormField
	// Name is its input's.
	Name string
	// Input is the kind of input to draw.
	Input string
}

func (p *page) form(entry *room.Entry) form {
	drawn := form{Entry: entry}
	for _, asked := range entry.Form.Fields {
		asked.Value = room.Initial(asked)
		asked.Choices = p.choicesFor(asked)
		for at, choice := range asked.Choices {
			asked.Choices[at].Chosen = choice.Value == asked.Value || slices.Contains(strings.Split(asked.Value, ", "), choice.Value)
		}
		drawn.Fields = append(drawn.Fields, field{FormField: asked, Name: fieldPrefix + asked.Option.Name, Input: inputFor(asked)})
	}
	return drawn
}

func (p *page) choicesFor(asked commands.FormField) []commands.Choice {
	switch {
	case len(asked.Choices) == 0 && asked.Option.Type == commands.User:
		return p.memberChoices()
	case asked.Option.Type == commands.Flag && !isCheckBox(asked):
		return []commands.Choice{{Label: "Yes", Value: "true"}, {Label: "No", Value: "false"}}
	default:
		return slices.Clone(asked.Choices)
	}
}

// isCheckBox is false for a flag that can be left unanswered, which a box could not say.
func isCheckBox(asked commands.FormField) bool {
	return asked.Option.Type == commands.Flag && (asked.Value != "" || asked.Required)
}

func inputFor(asked commands.FormField) string {
	switch option := asked.Option; {
	case len(asked.Choices) > 0 && asked.Most > 1:
		return "several"
	case len(asked.Choices) > 0:
		return "one"
	case option.Type == commands.Flag:
		return "flag"
	case option.Type == commands.File:
		return "file"
	case option.Type == commands.Number:
		return "number"
	case option.Lines:
		return "lines"
	default:
		return "text"
	}
}

func (s *Server) submit(r *http.Request) (outcome console.Outcome, err error) {
	entry, err := s.entryOf(r)
	if err != nil || entry.Form == nil {
		return outcome, errOutOfDate
	}
	var answers []commands.Arg
	for _, asked := range entry.Form.Fields {
		answer, err := answerTo(asked, r)
		if err != nil {
			return outcome, err
		}
		answers = append(answers, answer)
	}
	return s.table.Act(r.Context(), func() (commands.Reply, error) {
		return s.table.Room.Submit(r.Context(), s.table.Seat, entry, answers)
	})
}

func answerTo(asked commands.FormField, r *http.Request) (answer commands.Arg, err error) {
	option, name := asked.Option, fieldPrefix+asked.Option.Name
	if file := uploaded(r, name); file != nil && option.Type == commands.File {
		answer = option.Is(file.Filename)
		answer.File, err = readUpload(file, option.MaxSize())
		return answer, err
	}
	values := slices.DeleteFunc(r.PostForm[name], func(value string) bool { return value == "" })
	if most := max(1, asked.Most); len(values) > most {
		return answer, refusal.Newf("%s takes at most %d.", asked.Label, most)
	}
	switch {
	case len(asked.Choices) > 0:
		err = checkAmong(asked.Choices, values)
	case option.Type == commands.User || option.Type == commands.Role:
		values, err = namesOf(values)
	case isCheckBox(asked) && len(values) == 0:
		// A browser leaves out a box that is not ticked.
		values = []string{"false"}
	}
	return option.Is(strings.ReplaceAll(strings.Join(values, ", "), "\r\n", "\n")), err
}
