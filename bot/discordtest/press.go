package discordtest

import (
	"errors"
	"fmt"
	"slices"
)

var selectedKind = map[componentType]optionType{
	userSelect:        userOption,
	roleSelect:        roleOption,
	mentionableSelect: mentionableOption,
	channelSelect:     channelOption,
	fileUpload:        attachmentOption,
}

// Press presses a button, or picks values from a select, and waits for the complete answer.
// A custom id that the message lacks is sent as a button, since a client may be stale or forged.
func (s *Server) Press(c Caller, m Message, customID string, values ...string) (*Answer, error) {
	return s.interact(c, func(i *interaction) error {
		source := s.messages[m.ID]
		if source == nil || !source.visibleTo(c.User) || !source.channel.openTo(i) {
			return fmt.Errorf("%s cannot see that message", c.User)
		}
		i.kind, i.label, i.source, i.channel = componentPress, "press "+customID, source, source.channel
		i.data = interactionData{CustomID: customID, ComponentType: button}
		controls := controlsIn(source.components)
		at := slices.IndexFunc(controls, func(c component) bool { return c.CustomID == customID })
		if at < 0 {
			return nil
		}
		if err := s.operate(i, &controls[at], values); err != nil {
			return fmt.Errorf("%s: %w", i.label, err)
		}
		return nil
	})
}

func (c *channel) openTo(i *interaction) bool {
	return c == i.channel || c.guild != "" && c.guild == i.channel.guild
}

func (s *Server) operate(i *interaction, control *component, values []string) (err error) {
	if control.Disabled {
		return errors.New("it is disabled")
	}
	if err := control.checkCount(len(values)); err != nil || control.Type == button {
		return err
	}
	var given []Option
	for _, value := range values {
		given = append(given, Option{Value: value})
	}
	i.data.ComponentType = control.Type
	i.data.Values, err = s.pick(i, control, given)
	return err
}

func (c *component) checkCount(values int) error {
	least, most := 0, 0
	if c.Type != button {
		least, most = valueOr(c.MinValues, 1), c.mostValues()
	}
	if values < least || values > most {
		return fmt.Errorf("it takes %d to %d values", least, most)
	}
	return nil
}

// pick gives the values that Discord sends for what a user has chosen.
func (s *Server) pick(i *interaction, control *component, given []Option) ([]string, error) {
	values := []string{}
	for _, each := range given {
		if kind, ok := selectedKind[control.Type]; ok {
			values = append(values, s.resolve(i, kind, each))
			continue
		}
		at, err := choose(control.public().Choices, each.Value)
		if err != nil {
			return nil, err
		}
		values = append(values, control.Options[at].Value)
	}
	return values, nil
}
