package discordtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Command runs a slash command, such as "combat attack", and waits for the complete answer.
// The error is ErrUnanswered, or says why Discord's client would not have sent it.
func (s *Server) Command(c Caller, path string, options ...Option) (*Answer, error) {
	return s.call(c, commandCall, path, options)
}

// Autocomplete asks for suggestions for the one option that is Focused.
func (s *Server) Autocomplete(c Caller, path string, options ...Option) ([]Choice, error) {
	answer, err := s.call(c, autocomplete, path, options)
	if err != nil {
		return nil, err
	}
	return answer.choices, nil
}

// TimeAutocomplete is Autocomplete for a benchmark. It gives what an Answer has as Took.
func (s *Server) TimeAutocomplete(c Caller, path string, options ...Option) (time.Duration, error) {
	answer, err := s.call(c, autocomplete, path, options)
	if err != nil {
		return 0, err
	}
	return answer.Took, nil
}

func (s *Server) call(c Caller, kind interactionType, path string, options []Option) (*Answer, error) {
	return s.interact(c, func(i *interaction) error {
		i.kind, i.label = kind, "/"+path
		name, rest, _ := strings.Cut(path, " ")
		offered := s.offered(i, slashCommand, name)
		if offered == nil {
			return fmt.Errorf("/%s: %w", name, ErrNotOffered)
		}
		i.data = interactionData{ID: offered.ID, Name: name, Type: slashCommand}
		tree, err := s.descend(i, offered.Options, strings.Fields(rest), options)
		if err != nil {
			return fmt.Errorf("%s: %w", i.label, err)
		}
		i.data.Options = tree
		return nil
	})
}

// descend follows path through groups and subcommands, and puts the options at its end.
func (s *Server) descend(i *interaction, offered []commandOption, path []string, options []Option) ([]givenOption, error) {
	if len(path) == 0 {
		if len(offered) > 0 && offered[0].Type.nests() {
			return nil, errors.New("it needs a subcommand")
		}
		return s.fillOptions(i, offered, options)
	}
	sub := findOption(offered, path[0])
	if sub == nil || !sub.Type.nests() {
		return nil, fmt.Errorf("there is no subcommand %q", path[0])
	}
	inner, err := s.descend(i, sub.Options, path[1:], options)
	return []givenOption{{Name: sub.Name, Type: sub.Type, Options: orEmpty(inner)}}, err
}

func findOption(offered []commandOption, name string) *commandOption {
	if at := slices.IndexFunc(offered, func(o commandOption) bool { return o.Name == name }); at >= 0 {
		return &offered[at]
	}
	return nil
}
