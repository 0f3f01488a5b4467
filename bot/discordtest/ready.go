package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

type applicationPayload struct {
	ID       string           `json:"id"`
	Name     string           `json:"name"`
	Flags    int              `json:"flags"`
	Installs map[int]struct{} `json:"integration_types_config,omitempty"`
}

var application = applicationPayload{ID: botID, Name: botName}

func (s *Server) getApplication(*request) ([]byte, *refusal) {
	whole := application
	whole.Installs = map[int]struct{}{}
	for _, install := range s.installs {
		whole.Installs[install] = struct{}{}
	}
	return encode(whole), nil
}

func getBotUser(*request) ([]byte, *refusal) { return encode(botUser), nil }

// resumePath is the only address at which a session can be resumed.
const resumePath = "/resume"

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL(), "http") + path
}

func (s *Server) gatewayURL() string { return s.socketURL("/gateway") }

func (s *Server) getGateway(*request) ([]byte, *refusal) {
	return fmt.Appendf(nil, `{"url":%q}`, s.gatewayURL()), nil
}

func (s *Server) getGatewayBot(*request) ([]byte, *refusal) {
	return fmt.Appendf(nil, `{"url":%q,"shards":%d,"session_start_limit":`+
		`{"total":1000,"remaining":%d,"reset_after":86400000,"max_concurrency":1}}`,
		s.gatewayURL(), len(s.sessions), 1000-s.identifies), nil
}

type guildStub struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
}

func (s *Server) ready(own *session, names []string) []byte {
	guilds := []guildStub{}
	for _, guild := range names {
		guilds = append(guilds, guildStub{stableID(guild), true})
	}
	return encode(struct {
		Version     json.Number        `json:"v"`
		User        userPayload        `json:"user"`
		Guilds      []guildStub        `json:"guilds"`
		SessionID   string             `json:"session_id"`
		ResumeURL   string             `json:"resume_gateway_url"`
		Application applicationPayload `json:"application"`
	}{json.Number(own.socket.version), botUser, guilds, own.id, s.socketURL(resumePath), application})
}

// Invite adds the bot to a guild again, or ends the guild's outage.
func (s *Server) Invite(guild string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.leave(guild)
	s.join(guild)
}

// Remove takes the bot, and its commands, out of a guild.
func (s *Server) Remove(guild string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.leave(guild)
	s.guildList(stableID(guild)).commands = nil
	s.joined[guild] = time.Time{}
	s.dispatch(s.sessionOf(guild), "GUILD_DELETE", fmt.Appendf(nil, `{"id":%q}`, stableID(guild)))
}

// Outage says that a guild is unavailable.
func (s *Server) Outage(guild string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dispatch(s.sessionOf(guild), "GUILD_DELETE", encode(guildStub{stableID(guild), true}))
}

func (s *Server) leave(guild string) {
	s.guilds = slices.DeleteFunc(s.guilds, func(other string) bool { return other == guild })
}

func (s *Server) join(guild string) {
	if !slices.Contains(s.guilds, guild) && !s.strangers[guild] {
		s.joined[guild] = cmp.Or(s.joined[guild], s.now())
		s.guilds = append(s.guilds, guild)
		s.announce(guild)
	}
}

type guildPayload struct {
	guildStub
	Name     string           `json:"name"`
	OwnerID  string           `json:"owner_id"`
	JoinedAt string           `json:"joined_at"`
	Roles    []rolePayload    `json:"roles"`
	Members  []memberPayload  `json:"members"`
	Channels []channelPayload `json:"channels"`
}

func (s *Server) announce(guild string) {
	to := s.sessionOf(guild)
	if to == nil || to.intents&guildsIntent == 0 {
		return
	}
	id := stableID(guild)
	self := s.member(Caller{})
	self.User = &botUser
	created := guildPayload{
		guildStub: guildStub{ID: id}, Name: guild, OwnerID: s.remember("owner of " + guild),
		JoinedAt: s.joined[guild].UTC().Format(time.RFC3339Nano),
		Roles:    []rolePayload{{ID: id, Name: "@everyone", Permissions: strconv.FormatInt(everyonePermissions, 10)}},
		Members:  []memberPayload{self}, Channels: []channelPayload{},
	}
	for at, in := range s.places {
		if at.guild == guild && in.Type == textChannel {
			created.Channels = append(created.Channels, in.channelPayload)
		}
	}
	s.dispatch(to, "GUILD_CREATE", encode(created))
}
