package discordtest

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"strconv"
	"time"
)

// ErrUnanswered means that the user was left without an answer. That also fails the test, unless
// an injected fault or a dropped connection stood in the bot's way.
var ErrUnanswered = errors.New("the application did not respond")

// Caller is who acts and where. Everything is a name, and comes to exist by being named.
type Caller struct {
	User         string
	Guild        string // "" for a DM
	Channel      string // in a DM, the user's name if left out
	Parent       string // the channel of which Channel is a thread
	Roles        []string
	ManageServer bool
	// BotAbsent is a user who has installed the application, in a guild that has not. Without a Guild, it is a group DM.
	BotAbsent bool
	// BotLacks are permissions that the bot does not have in the channel.
	BotLacks int64
	// Late is how long ago the user acted, as for an event that is replayed after a resume.
	Late time.Duration
}

// Answer is the bot's complete response to an interaction.
type Answer struct {
	Message Message // created or updated
	// Updated means that Message is the one whose control was used. Follow-ups may come after it.
	Updated  bool
	Form     *Form
	Deferred bool
	// Took runs from the sending of the event to the arrival of the answer, and so leaves out the stand-in's own work.
	Took time.Duration

	choices []Choice
	to      *interaction
}

type interactionType int

const (
	commandCall interactionType = iota + 2
	componentPress
	autocomplete
	modalSubmit
)

type interaction struct {
	id, token string
	kind      interactionType
	label     string // for reports
	caller    Caller
	channel   *channel
	data      interactionData
	source    *message   // that holds the component
	focused   optionType // for autocomplete
	event     []byte
	sentAt    time.Time

	excused   bool         // something that the bot cannot control may make its response late or doubled
	response  callbackType // 0 before the first
	original  *message
	followUps int
	answer    Answer
	finished  chan struct{}
}

// interact sends the interaction that compose describes, and waits for the complete answer.
func (s *Server) interact(c Caller, compose func(*interaction) error) (*Answer, error) {
	i, err := s.send(c, compose)
	if err != nil {
		return nil, err
	}
	waitUntil(i.finished, i.sentAt.Add(s.deadlines.respond))
	s.mu.Lock()
	defer s.mu.Unlock()
	if i.answer.Deferred {
		s.mu.Unlock()
		waitUntil(i.finished, i.sentAt.Add(s.deadlines.fill))
		s.mu.Lock()
	}
	return s.conclude(i)
}

func (s *Server) send(c Caller, compose func(*interaction) error) (*interaction, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.BotAbsent {
		s.strangers[c.Guild] = true
	}
	i := &interaction{id: s.newID(), caller: c, channel: s.channelOf(c), finished: make(chan struct{})}
	if c.Late > 0 {
		// The low bits keep it apart from others.
		i.id = strconv.FormatUint(idAt(s.now().Add(-c.Late))|s.lastID&(1<<22-1), 10)
	}
	if err := compose(i); err != nil {
		return nil, err
	}
	i.token = base64.RawURLEncoding.EncodeToString([]byte("interaction:" + i.id + ":" + s.secret))
	i.event = encode(s.interactionPayload(i))
	i.sentAt = time.Now().Add(-c.Late)
	to := s.sessionOf(c.Guild)
	i.excused = s.crashing || c.Late > 0 || (to != nil && !s.attached(to))
	s.interactions[i.token] = i
	s.dispatch(to, "INTERACTION_CREATE", i.event)
	return i, nil
}

func (s *Server) channelOf(c Caller) *channel {
	if c.Guild == "" {
		return s.channelAt(place{"", cmp.Or(c.Channel, c.User)})
	}
	in := s.channelAt(place{c.Guild, c.Channel})
	if c.Parent != "" {
		in.Type, in.ParentID = publicThread, s.channelAt(place{c.Guild, c.Parent}).ID
	}
	return in
}

// finishWith makes m the answer, unless there already is one.
func (s *Server) finishWith(i *interaction, m *message) {
	if !isClosed(i.finished) {
		i.answer.Message, i.answer.Updated = s.snapshot(m), m == i.source
		close(i.finished)
	}
}

func (s *Server) conclude(i *interaction) (*Answer, error) {
	if s.underLoad.Load() {
		delete(s.interactions, i.token)
	}
	if i.response == deferUpdate && !i.excused {
		s.finishWith(i, i.original) // a bare acknowledgement is a complete answer
	}
	if isClosed(i.finished) {
		answer := i.answer
		answer.to = i
		return &answer, nil
	}
	err := fmt.Errorf("%s: %w within %v", i.label, ErrUnanswered, s.deadlines.respond)
	if i.answer.Deferred {
		err = fmt.Errorf("%s: %w within %v of deferring", i.label, ErrUnanswered, s.deadlines.fill)
	}
	if !i.excused {
		s.failf("%v", err)
	}
	return nil, err
}

// Replay dispatches an answered interaction again, as Discord may after a resume.
// The bot need not answer it, and is not blamed for trying.
func (s *Server) Replay(a *Answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	a.to.excused = true
	s.dispatch(s.sessionOf(a.to.caller.Guild), "INTERACTION_CREATE", a.to.event)
}

// Replies lists the messages that the bot has made in answer to an interaction so far, as they now stand.
func (s *Server) Replies(a *Answer) (replies []Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, m := range a.to.channel.messages {
		if m.replyTo == a.to && !m.deleted && !m.loading() {
			replies = append(replies, s.snapshot(m))
		}
	}
	return replies
}
