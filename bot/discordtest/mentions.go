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
	if !strings.Contains(m.content, "@") {
		return nil
	}
	var names []string
	for _, match := range mention.FindAllStringSubmatch(m.content, -1) {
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
