package discordtest

import (
	"strconv"
	"time"
)

const (
	textChannel  = 0
	dmChannel    = 1
	publicThread = 11

	// Discord promises only "a few minutes".
	nonceMemory = 2 * time.Minute
)

type place struct{ guild, name string }

type channelPayload struct {
	ID          string `json:"id"`
	Type        int    `json:"type"`
	Name        string `json:"name,omitempty"`
	GuildID     string `json:"guild_id,omitempty"`
	ParentID    string `json:"parent_id,omitempty"`
	Permissions string `json:"permissions,omitempty"`
}

type channel struct {
	place
	channelPayload
	messages []*message
}

// category is the parent of every text channel, because parent_id alone does not mark a thread.
const category = "Text channels"

// channelAt creates a channel, and its guild, when a test first names them.
func (s *Server) channelAt(at place) *channel {
	if known := s.places[at]; known != nil {
		return known
	}
	id := stableID(at.name)
	if at.guild == "" || s.channels[id] != nil {
		id = stableID(at.guild + "#" + at.name)
	}
	in := &channel{place: at, channelPayload: channelPayload{ID: id, Type: dmChannel}}
	s.names[id], s.places[at], s.channels[id] = at.name, in, in
	if at.guild != "" {
		in.Type, in.Name, in.GuildID, in.ParentID = textChannel, at.name, s.remember(at.guild), s.remember(category)
		s.join(at.guild)
	}
	return in
}

// ChannelID creates a guild's channel if need be, and returns its id.
func (s *Server) ChannelID(guild, name string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.channelAt(place{guild, name}).ID
}

func (s *Server) routedChannel(r *request) (*channel, *refusal) {
	in := s.channels[r.PathValue("channel")]
	if in == nil {
		return nil, unknownChannel.because("there has never been such a channel")
	}
	if in.guild != "" && s.strangers[in.guild] {
		return nil, missingAccess.because("the bot is not in that guild")
	}
	return in, nil
}

func (s *Server) onChannelMessage(handle messageHandler) handler {
	return func(r *request) ([]byte, *refusal) {
		in, refused := s.routedChannel(r)
		switch m := s.messages[r.PathValue("message")]; {
		case refused != nil:
			return nil, refused
		case m == nil || m.channel != in:
			return nil, unknownMessage.because("the channel has never had such a message")
		case m.private():
			return nil, unknownMessage.because("channel routes cannot reach an ephemeral message")
		case m.deleted:
			return nil, unknownMessage.blameless()
		default:
			return handle(r, m)
		}
	}
}

func (s *Server) postMessage(r *request) ([]byte, *refusal) {
	in, refused := s.routedChannel(r)
	if refused != nil {
		return nil, refused
	}
	d, refused := decode[draft](r.json)
	if refused != nil {
		return nil, refused
	}
	body := rootField()
	body.at("flags").require(d.Flags&ephemeralFlag == 0, "a channel post cannot be ephemeral")
	nonce := checkNonce(body.at("nonce"), d.Nonce)
	if earlier := s.nonces[nonce]; d.EnforceNonce && earlier != nil && time.Since(earlier.createdAt) < nonceMemory {
		return getMessage(r, earlier)
	}
	m, refused := s.create(r, body, &d, in, nil)
	if refused != nil {
		return nil, refused
	}
	if nonce != "" && !s.forgetful {
		s.nonces[nonce] = m
	}
	return getMessage(r, m)
}

func checkNonce(f field, raw scalar) string {
	if isAbsent(raw) {
		return ""
	}
	nonce, isString := scalarText(raw)
	_, err := strconv.ParseInt(nonce, 10, 64)
	f.require(isString || err == nil, "is neither a string nor an integer")
	f.length(nonce, 0, 25)
	return nonce
}
