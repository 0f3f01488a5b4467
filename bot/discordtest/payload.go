package discordtest

import (
	"cmp"
	"strconv"
)

const (
	manageGuild = 1 << 5
	// View the channel, send, embed, attach, read history, use commands and send in threads.
	everyonePermissions = 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<16 | 1<<31 | 1<<38
	pinMessages         = 1 << 51

	joinedAt = "2025-01-01T00:00:00.000000+00:00"
	locale   = "en-US"
)

type userPayload struct {
	ID            string  `json:"id"`
	Username      string  `json:"username"`
	GlobalName    string  `json:"global_name,omitempty"`
	Discriminator string  `json:"discriminator"`
	Avatar        *string `json:"avatar"`
	PublicFlags   int     `json:"public_flags"`
	Bot           bool    `json:"bot,omitempty"`
}

var botUser = userPayload{ID: botID, Username: botName, Discriminator: "0001", Bot: true}

func (s *Server) user(name string) userPayload {
	if name == botName {
		return botUser
	}
	return userPayload{ID: s.remember(name), Username: name, GlobalName: name, Discriminator: "0"}
}

type memberPayload struct {
	User         *userPayload `json:"user,omitempty"`
	Nick         *string      `json:"nick"`
	Avatar       *string      `json:"avatar"`
	Roles        []string     `json:"roles"`
	Permissions  string       `json:"permissions"`
	JoinedAt     string       `json:"joined_at"`
	PremiumSince *string      `json:"premium_since"`
	TimedOutTill *string      `json:"communication_disabled_until"`
	Flags        int          `json:"flags"`
	Pending      bool         `json:"pending"`
	Deaf         bool         `json:"deaf"`
	Mute         bool         `json:"mute"`
}

func (s *Server) member(c Caller) memberPayload {
	var permissions int64 = everyonePermissions
	if c.ManageServer {
		permissions |= manageGuild
	}
	m := memberPayload{Roles: []string{}, Permissions: strconv.FormatInt(permissions, 10), JoinedAt: joinedAt}
	for _, role := range c.Roles {
		m.Roles = append(m.Roles, s.remember(role))
	}
	return m
}

type partialGuild struct {
	ID       string   `json:"id"`
	Locale   string   `json:"locale"`
	Features []string `json:"features"`
}

type interactionPayload struct {
	ID             string          `json:"id"`
	ApplicationID  string          `json:"application_id"`
	Type           interactionType `json:"type"`
	Token          string          `json:"token"`
	Version        int             `json:"version"`
	Data           interactionData `json:"data"`
	GuildID        string          `json:"guild_id,omitempty"`
	Guild          *partialGuild   `json:"guild,omitempty"`
	GuildLocale    string          `json:"guild_locale,omitempty"`
	ChannelID      string          `json:"channel_id"`
	Channel        channelPayload  `json:"channel"`
	Member         *memberPayload  `json:"member,omitempty"`
	User           *userPayload    `json:"user,omitempty"`
	Message        *messagePayload `json:"message,omitempty"`
	Locale         string          `json:"locale"`
	Context        int             `json:"context"`
	AppPermissions string          `json:"app_permissions"`
	Entitlements   []string        `json:"entitlements"`
	SizeLimit      int             `json:"attachment_size_limit"`
	Owners         struct {
		Guild string `json:"0,omitempty"`
		User  string `json:"1,omitempty"`
	} `json:"authorizing_integration_owners"`
}

type interactionData struct {
	ID            string        `json:"id,omitempty"`
	Name          string        `json:"name,omitempty"`
	Type          commandType   `json:"type,omitempty"`
	Options       []givenOption `json:"options,omitempty"`
	CustomID      string        `json:"custom_id,omitempty"`
	ComponentType componentType `json:"component_type,omitempty"`
	Values        []string      `json:"values,omitzero"`
	Components    []filledPart  `json:"components,omitempty"`
	TargetID      string        `json:"target_id,omitempty"`
	Resolved      resolved      `json:"resolved,omitzero"`
}

func (i *interaction) context() int {
	switch {
	case i.channel.guild != "":
		return guildContext
	case i.caller.BotAbsent:
		return otherDMContext
	default:
		return botDMContext
	}
}

func (s *Server) interactionPayload(i *interaction) *interactionPayload {
	p := &interactionPayload{
		ID: i.id, ApplicationID: botID, Type: i.kind, Token: i.token, Version: 1, Data: i.data,
		ChannelID: i.channel.ID, Channel: i.channel.channelPayload, Locale: locale, Context: i.context(),
		AppPermissions: strconv.FormatInt((everyonePermissions|pinMessages)&^i.caller.BotLacks, 10),
		Entitlements:   []string{}, SizeLimit: maxFileBytes,
	}
	if i.source != nil {
		p.Message = i.source.payload()
	}
	user := s.user(i.caller.User)
	if i.caller.BotAbsent {
		p.Owners.User = user.ID
	} else {
		p.Owners.Guild = cmp.Or(i.channel.GuildID, "0")
	}
	if p.Context != guildContext {
		p.User = &user
		return p
	}
	p.Member = new(s.member(i.caller))
	p.Member.User = &user
	p.Channel.Permissions = p.Member.Permissions
	p.GuildID, p.GuildLocale = i.channel.GuildID, locale
	p.Guild = &partialGuild{p.GuildID, locale, []string{}}
	return p
}
