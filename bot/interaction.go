package bot

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// An interaction is the part of Discord's event that we use.
type interaction struct {
	ID          string                    `json:"id"`
	Application string                    `json:"application_id"`
	Token       string                    `json:"token"`
	Type        discordgo.InteractionType `json:"type"`
	Guild       string                    `json:"guild_id"`
	ChannelID   string                    `json:"channel_id"`
	Channel     struct {
		Type   discordgo.ChannelType `json:"type"`
		Parent string                `json:"parent_id"`
	} `json:"channel"`
	// A server's event has Member, and a DM's has User.
	Member struct {
		User        user     `json:"user"`
		Nick        string   `json:"nick"`
		Roles       []string `json:"roles"`
		Permissions uint64   `json:"permissions,string"`
	} `json:"member"`
	User user `json:"user"`
	// Message has the control that was used, or that opened the form.
	Message sentMessage     `json:"message"`
	Data    interactionData `json:"data"`
	// Allowed is the bot's own permissions in the channel.
	Allowed *uint64 `json:"app_permissions,string"`
	// Installed has a key for each way in which the application is here.
	Installed map[int]string `json:"authorizing_integration_owners"`
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
}

type interactionData struct {
	Type discordgo.ApplicationCommandType `json:"type"`
	// Target is the id of the member or message whose context menu was used.
	Target   string        `json:"target_id"`
	Name     string        `json:"name"`
	Options  []givenOption `json:"options"`
	Resolved struct {
		Attachments map[string]attachment  `json:"attachments"`
		Messages    map[string]sentMessage `json:"messages"`
	} `json:"resolved"`
	CustomID   string     `json:"custom_id"`
	Values     []string   `json:"values"`
	Components []formPart `json:"components"`
}

type givenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   scalar                                 `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []givenOption                          `json:"options"`
}

// A scalar is a JSON string, number or boolean, as text. A number being typed arrives as a string.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

var threadTypes = []discordgo.ChannelType{
	discordgo.ChannelTypeGuildNewsThread, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread,
}

// botIsAbsent reports whether only the user has installed the application. The bot can then do nothing here but answer.
func (i *interaction) botIsAbsent() bool {
	_, inServer := i.Installed[toServers]
	return len(i.Installed) > 0 && !inServer
}

func (i *interaction) inThread() bool { return slices.Contains(threadTypes, i.Channel.Type) }

// request lacks the content of any file.
func (i *interaction) request(catalog *commands.Catalog) commands.Request {
	caller := cmp.Or(i.Member.User, i.User)
	request := commands.Request{
		ID: i.ID, Server: cmp.Or(i.Guild, commands.DirectServer(table.UserID(caller.ID))), Channel: i.ChannelID,
		User: table.UserID(caller.ID), UserName: cmp.Or(i.Member.Nick, caller.GlobalName, caller.Username),
		Manager: i.Member.Permissions&(discordgo.PermissionAdministrator|discordgo.PermissionManageServer) != 0,
		Route:   i.route(catalog),
	}
	if i.botIsAbsent() {
		// A server that has not added the bot gets nothing stored under its name.
		request.Server, request.Invite = commands.DirectServer(request.User), invite(i.Application)
	}
	if i.Guild != "" {
		// The role @everyone has the server's id, and is never listed.
		request.Roles = slices.Concat(i.Member.Roles, []string{i.Guild})
	}
	// Any other channel's parent is its category.
	if i.inThread() {
		request.Parent = i.Channel.Parent
	}
	return request
}

func (i *interaction) route(catalog *commands.Catalog) commands.Route {
	if i.Data.CustomID != "" {
		route := commands.DecodeRoute(i.Data.CustomID, i.Data.Values)
		route.Args = append(route.Args, answersIn(i.Data.Components)...)
		return route
	}
	if i.Data.Target != "" {
		return i.shortcutRoute(catalog)
	}
	name, options := i.command()
	route := commands.Route{Command: name}
	for _, option := range options {
		route.Args = append(route.Args, commands.Arg{Name: option.Name, Value: string(option.Value)})
	}
	return route
}

// shortcutRoute leads to no command if the entry is one that the bot no longer has.
func (i *interaction) shortcutRoute(catalog *commands.Catalog) commands.Route {
	target := i.Data.Target
	if message, ok := i.Data.Resolved.Messages[target]; ok {
		target = message.text()
	}
	for _, shortcut := range catalog.Shortcuts() {
		if shortcut.Label == i.Data.Name && menuOf(shortcut) == i.Data.Type {
			return commands.DecodeRoute(shortcut.Route.Encode(), []string{target})
		}
	}
	return commands.Route{}
}

// hasSource reports whether a message's control led here, by itself or through a form.
func (i *interaction) hasSource() bool { return i.Message.ID != "" }

func (i *interaction) command() (name string, options []givenOption) {
	name, options = i.Data.Name, i.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		return name + " " + options[0].Name, options[0].Options
	}
	return name, options
}

func (i *interaction) focused() commands.Arg {
	_, options := i.command()
	for _, option := range options {
		if option.Focused {
			return commands.Arg{Name: option.Name, Value: string(option.Value)}
		}
	}
	return commands.Arg{}
}
