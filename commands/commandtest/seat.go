package commandtest

import (
	"errors"
	"slices"
	"strings"
	"time"

	"lawspeaker/bot/discordtest"
)

// Do plays a line as the terminal would read it, and requires some text in the reply.
// If a control's own message was updated and lacks the text, or only had the control retired, the reply is the message that follows.
func (m *Mirror) Do(line, want string) *discordtest.Answer {
	m.t.Helper()
	answer, err := m.sendOnceOffered(line)
	if err != nil {
		m.t.Fatalf("%s: %v", line, err)
	}
	isRetired := func(control discordtest.Control) bool { return control.Disabled && line == ":press "+control.Label }
	hasText := strings.Contains(answer.Message.Content, want)
	if answer.Updated && (!hasText || slices.ContainsFunc(answer.Message.Controls, isRetired)) {
		answer.Message = m.awaitFollowUp(answer)
	}
	if !strings.Contains(answer.Message.Content, want) {
		m.t.Fatalf("%s: got %q, want %q in it", line, answer.Message.Content, want)
	}
	return answer
}

func (m *Mirror) awaitFollowUp(answer *discordtest.Answer) discordtest.Message {
	m.t.Helper()
	m.WaitFor("a message to follow "+answer.Message.Content, Patience, func() bool { return len(m.Replies(answer)) > 0 })
	return m.Replies(answer)[0]
}

// sendOnceOffered waits as a user would, since a server's commands may be on their way.
func (m *Mirror) sendOnceOffered(line string) (answer *discordtest.Answer, err error) {
	m.WaitFor(line+" to be offered", Patience, func() bool {
		answer, err = m.Send(line)
		return !errors.Is(err, discordtest.ErrNotOffered)
	})
	return answer, err
}

// Posts lists the bot's own messages that hold some text.
func (m *Mirror) Posts(text string) []discordtest.Message {
	return slices.DeleteFunc(m.Here(), func(message discordtest.Message) bool {
		return !message.Posted || !strings.Contains(message.Content, text)
	})
}

// AwaitPosted returns the first of them.
func (m *Mirror) AwaitPosted(text string, timeout time.Duration) discordtest.Message {
	m.t.Helper()
	m.WaitFor("a post with "+text, timeout, func() bool { return len(m.Posts(text)) > 0 })
	return m.Posts(text)[0]
}

// Here lists the messages in the caller's channel.
func (m *Mirror) Here() []discordtest.Message { return m.Messages(m.Caller.Guild, m.Caller.Channel) }
