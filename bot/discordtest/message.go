package discordtest

import (
	"cmp"
	"slices"
	"time"
)

// Message is a copy of one of the bot's messages as it stood when it was asked for.
type Message struct {
	ID       string
	Channel  string // the name
	Content  string // for a Layout, its Text Displays, each on lines of its own
	Layout   bool   // it has the Components V2 flag
	Accent   int    // of its first container
	Embeds   []Embed
	Controls []Control
	Files    []File
	Private  bool
	For      string   // the name of the user who sees a private message
	Pinged   []string // the names of the users and roles notified, or "everyone"
	Pinned   bool
	Posted   bool // by the channel route, and not in answer to an interaction
	// Drawn is when it was made or, if it is private, last replaced.
	Drawn time.Time
	Edits int // not counting the one that fills in a deferral
}

const (
	noPreviewsFlag   = 1 << 2
	ephemeralFlag    = 1 << 6
	loadingFlag      = 1 << 7
	silentFlag       = 1 << 12
	componentsV2Flag = 1 << 15
)

type message struct {
	id      string
	channel *channel
	replyTo *interaction // nil for a channel post
	flags   int
	pinged  []string
	edits   int
	deleted bool

	createdAt, editedAt, pinnedAt time.Time

	content     string
	embeds      []embed
	components  []component
	attachments []attachment
}

func (m *message) private() bool  { return m.flags&ephemeralFlag != 0 }
func (m *message) loading() bool  { return m.flags&loadingFlag != 0 }
func (m *message) isLayout() bool { return m.flags&componentsV2Flag != 0 }
func (m *message) pinned() bool   { return !m.deleted && !m.pinnedAt.IsZero() }

func (m *message) text() string {
	if m.isLayout() {
		return textIn(m.components)
	}
	return m.content
}

func (m *message) visibleTo(user string) bool {
	return !m.deleted && (!m.private() || m.replyTo.caller.User == user)
}

// Messages lists a channel's messages, private ones too, oldest first.
// The guild of a DM is "".
func (s *Server) Messages(guild, channel string) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	in := s.places[place{guild, channel}]
	if in == nil {
		return nil
	}
	var list []Message
	for _, m := range in.messages {
		if !m.deleted {
			list = append(list, s.snapshot(m))
		}
	}
	return list
}

// Delete removes a message as a moderator would. The bot is not told.
func (s *Server) Delete(m Message) {
	s.mu.Lock()
	defer s.unlockAndWake()
	if kept := s.messages[m.ID]; kept != nil {
		kept.deleted = true
	} else {
		s.failf("there is no message %q to delete", m.ID)
	}
}

func (s *Server) snapshot(m *message) Message {
	shown := Message{
		ID: m.id, Channel: m.channel.name, Content: m.text(), Layout: m.isLayout(), Private: m.private(),
		Pinged: slices.Clone(m.pinged), Pinned: m.pinned(), Posted: m.replyTo == nil, Edits: m.edits,
		Drawn: m.createdAt,
	}
	if m.private() {
		shown.For, shown.Drawn = m.replyTo.caller.User, cmp.Or(m.editedAt, m.createdAt)
	}
	if len(m.components) > 0 {
		shown.Accent = valueOr(m.components[0].AccentColor, 0)
	}
	for _, e := range m.embeds {
		shown.Embeds = append(shown.Embeds, e.public())
	}
	for _, c := range controlsIn(m.components) {
		shown.Controls = append(shown.Controls, c.public())
	}
	for _, a := range m.attachments {
		shown.Files = append(shown.Files, File{a.Filename, slices.Clone(s.downloads[a.ID])})
	}
	return shown
}

type messagePayload struct {
	ID              string        `json:"id"`
	Type            int           `json:"type"`
	ChannelID       string        `json:"channel_id"`
	Author          userPayload   `json:"author"`
	WebhookID       string        `json:"webhook_id,omitempty"`
	Content         string        `json:"content"`
	Embeds          []embed       `json:"embeds"`
	Components      []component   `json:"components"`
	Attachments     []attachment  `json:"attachments"`
	Mentions        []userPayload `json:"mentions"`
	MentionRoles    []string      `json:"mention_roles"`
	MentionEveryone bool          `json:"mention_everyone"`
	Flags           int           `json:"flags"`
	Pinned          bool          `json:"pinned"`
	TTS             bool          `json:"tts"`
	Timestamp       time.Time     `json:"timestamp"`
	EditedTimestamp *time.Time    `json:"edited_timestamp"`
}

func (m *message) payload() *messagePayload {
	const commandReply = 20
	p := &messagePayload{
		ID: m.id, ChannelID: m.channel.ID, Author: botUser, Content: m.content,
		Embeds: orEmpty(m.embeds), Components: orEmpty(unfurled(m.components, m.attachments)), Attachments: orEmpty(m.attachments),
		Mentions: []userPayload{}, MentionRoles: []string{},
		Flags: m.flags, Pinned: m.pinned(), Timestamp: m.createdAt.UTC(),
	}
	if m.replyTo != nil {
		p.Type, p.WebhookID = commandReply, botID
	}
	if m.edits > 0 {
		p.EditedTimestamp = new(m.editedAt.UTC())
	}
	return p
}
