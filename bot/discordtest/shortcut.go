package discordtest

import "fmt"

// OnMember uses an entry of a member's context menu, and waits for the complete answer.
func (s *Server) OnMember(c Caller, entry, member string) (*Answer, error) {
	return s.useContextMenu(c, userCommand, entry, func(i *interaction) string {
		return s.resolve(i, userOption, Option{Value: member})
	})
}

// OnChat uses an entry of the context menu of a message in which the caller has written some text.
func (s *Server) OnChat(c Caller, entry, text string) (*Answer, error) {
	return s.useContextMenu(c, messageCommand, entry, func(i *interaction) string {
		written := s.newMessage(i.channel, nil, 0)
		written.content = text
		target := written.payload()
		target.Author = s.user(c.User)
		return put(&i.data.Resolved.Messages, target.ID, target)
	})
}

// OnMessage uses an entry of the context menu of one of the bot's messages.
func (s *Server) OnMessage(c Caller, entry string, m Message) (*Answer, error) {
	return s.useContextMenu(c, messageCommand, entry, func(i *interaction) string {
		return put(&i.data.Resolved.Messages, m.ID, s.messages[m.ID].payload())
	})
}

func (s *Server) useContextMenu(c Caller, kind commandType, entry string, target func(*interaction) string) (*Answer, error) {
	return s.interact(c, func(i *interaction) error {
		offered := s.offered(i, kind, entry)
		if offered == nil {
			return fmt.Errorf("%s: %w", entry, ErrNotOffered)
		}
		i.kind, i.label = commandCall, entry
		i.data = interactionData{ID: offered.ID, Name: entry, Type: kind}
		i.data.TargetID = target(i)
		return nil
	})
}
