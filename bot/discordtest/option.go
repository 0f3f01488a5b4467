package discordtest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Option is what a user types for a command's option or a form's field.
type Option struct {
	Name string
	// Value is turned into the registered type. For a user, role, channel or file it is the name.
	Value   string
	File    []byte
	Focused bool
}

type givenOption struct {
	Name    string        `json:"name"`
	Type    optionType    `json:"type"`
	Value   scalar        `json:"value,omitempty"`
	Focused bool          `json:"focused,omitempty"`
	Options []givenOption `json:"options,omitzero"`
}

func (s *Server) fillOptions(i *interaction, offered []commandOption, options []Option) ([]givenOption, error) {
	var filled []givenOption
	isFilled := func(name string) bool {
		return slices.ContainsFunc(filled, func(o givenOption) bool { return o.Name == name })
	}
	for _, given := range options {
		o := findOption(offered, given.Name)
		if o == nil {
			return nil, fmt.Errorf("there is no option %q, so %w", given.Name, ErrNotOffered)
		}
		if isFilled(o.Name) {
			return nil, fmt.Errorf("option %s is given twice", o.Name)
		}
		value, err := s.optionValue(i, o, given)
		if err != nil {
			return nil, fmt.Errorf("option %s: %w", o.Name, err)
		}
		filled = append(filled, givenOption{Name: o.Name, Type: o.Type, Value: value, Focused: given.Focused})
	}
	if i.kind == autocomplete {
		if i.focused == 0 {
			return nil, errors.New("no option is focused")
		}
		return filled, nil
	}
	for _, o := range offered {
		if o.Required && !isFilled(o.Name) {
			return nil, fmt.Errorf("option %s is required", o.Name)
		}
	}
	return filled, nil
}

func (s *Server) optionValue(i *interaction, o *commandOption, given Option) (scalar, error) {
	if given.Focused {
		if i.kind != autocomplete || !o.Autocomplete || i.focused != 0 {
			return nil, errors.New("it cannot be focused")
		}
		i.focused = o.Type
		return encode(given.Value), nil // even a number is still text while it is being typed
	}
	text := strings.TrimSpace(given.Value)
	switch {
	case len(o.Choices) > 0:
		at, err := choose(publicChoices(o.Choices), text)
		if err != nil {
			return nil, err
		}
		return o.Choices[at].Value, nil
	case o.Type == stringOption:
		return encode(text), fitText(text, o.MinLength, valueOr(o.MaxLength, maxOptionLength))
	case o.Type.numeric():
		return o.number(text)
	case o.Type == booleanOption:
		yes, err := strconv.ParseBool(text)
		if err != nil {
			return nil, fmt.Errorf("%q is not true or false", text)
		}
		return encode(yes), nil
	default:
		return encode(s.resolve(i, o.Type, given)), nil
	}
}

func (o *commandOption) number(text string) (scalar, error) {
	n, ok := parseNumber(text, o.Type)
	if !ok {
		return nil, fmt.Errorf("%q is not a number of the right kind", text)
	}
	if least, most := o.valueBounds(); n < least || n > most {
		return nil, fmt.Errorf("%s is outside %s to %s", text, encode(least), encode(most))
	}
	return encode(n), nil
}

// choose prefers a value to a name.
func choose(choices []Choice, text string) (int, error) {
	at := slices.IndexFunc(choices, func(c Choice) bool { return c.Value == text })
	if at < 0 {
		at = slices.IndexFunc(choices, func(c Choice) bool { return c.Name == text })
	}
	if at < 0 {
		return 0, fmt.Errorf("%q is not one of the choices", text)
	}
	return at, nil
}

// fitText counts code points, the reading that lets a user send the most.
func fitText(text string, minLength *int, most int) error {
	least := max(1, valueOr(minLength, 1))
	if n := len([]rune(text)); n < least || n > most {
		return fmt.Errorf("it has %d characters, not %d to %d", n, least, most)
	}
	return nil
}
