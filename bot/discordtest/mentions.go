package discordtest

import (
	"regexp"
	"slices"
	"strings"
)

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users"`
	Roles []string `json:"roles"`
}

// What pings when allowed_mentions is left out.
var (
	postMentions  = allowedMentions{Parse: []string{"users", "roles", "everyone"}}
	replyMentions = allowedMentions{Parse: []string{"users"}}
)

func (a *allowedMentions) parses(kind string) bool { return slices.Contains(a.Parse, kind) }

func (a *allowedMentions) check(f field) {
	for i, kind := range a.Parse {
		f.at("parse").index(i).require(postMentions.parses(kind), "is not users, roles or everyone")
	}
	a.checkList(f, "users", a.Users)
	a.checkList(f, "roles", a.Roles)
}

func (a *allowedMentions) checkList(f field, kind string, ids []string) {
	if len(ids) == 0 {
		return
	}
	f = f.at(kind)
	f.count(len(ids), 0, 100)
	f.require(!a.parses(kind), "cannot be listed when parse names them")
	for i, id := range ids {
		f.index(i).require(isUnsigned(id), "is not a snowflake")
	}
}

// Backslashes and code spans are ignored, as they do not reliably stop a ping.
var mention = regexp.MustCompile(`<@!?(\d+)>|<@&(\d+)>|@everyone|@here`)

func (s *Server) pinged(m *message, allowed allowedMentions) []string {
	text := m.text()
	if !strings.Contains(text, "@") {
		return nil
	}
	var names []string
	for _, match := range mention.FindAllStringSubmatch(text, -1) {
		name, pings := "everyone", allowed.parses("everyone")
		if user := match[1]; user != "" {
			name, pings = s.nameOf(user), allowed.parses("users") || slices.Contains(allowed.Users, user)
		} else if role := match[2]; role != "" {
			name, pings = s.nameOf(role), allowed.parses("roles") || slices.Contains(allowed.Roles, role)
		}
		if pings && m.visibleTo(name) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

var commandMention = regexp.MustCompile("`[^`]*`|\\\\.|</([^:<>]+):(\\d+)>")

// checkCommandMentions refuses a mention that would lead nowhere. Discord would show it, and nothing would happen at a click.
// A command of any of the guild's earlier lists will do, since the list can change while a message is on its way.
func (s *Server) checkCommandMentions(f field, m *message) {
	text := m.text()
	if !strings.Contains(text, "</") {
		return
	}
	for _, match := range commandMention.FindAllStringSubmatch(text, -1) {
		if path, id := match[1], match[2]; path != "" {
			isRegistered := s.everRegistered[mentioned{path: path, id: id}] ||
				s.everRegistered[mentioned{guild: m.channel.GuildID, path: path, id: id}]
			f.require(isRegistered, "mentions /"+path+", which has no such id here")
		}
	}
}

// mentioned is a command that can be run, in a guild or with none everywhere.
type mentioned struct{ guild, path, id string }

func (s *Server) noteRegistered(guild string, commands ...command) {
	for _, c := range commands {
		paths := map[string][]string{}
		listOptions(paths, c.Name, c.Options)
		for path := range paths {
			s.everRegistered[mentioned{guild: guild, path: path, id: c.ID}] = true
		}
	}
}
