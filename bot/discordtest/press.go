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
		controls := controlsIn(source.rows)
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

func (s *Server) operate(i *interaction, control *component, values []string) error {
	least, most := 0, 0
	if control.Type != button {
		least, most = valueOr(control.MinValues, 1), valueOr(control.MaxValues, 1)
		i.data.ComponentType, i.data.Values = control.Type, []string{}
	}
	if control.Disabled {
		return errors.New("it is disabled")
	}
	if len(values) < least || len(values) > most {
		return fmt.Errorf("it takes %d to %d values", least, most)
	}
	for _, value := range values {
		if kind, ok := selectedKind[control.Type]; ok {
			i.data.Values = append(i.data.Values, s.resolve(i, kind, Option{Value: value}))
			continue
		}
		at, err := choose(control.public().Choices, value)
		if err != nil {
			return err
		}
		i.data.Values = append(i.data.Values, control.Options[at].Value)
	}
	return nil
}
