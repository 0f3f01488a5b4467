package bot

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
)

// maxRemembered bounds the servers whose commands' ids are in memory. The others' are read from the database.
const maxRemembered = 1024

// mentions knows the ids that Discord has given the commands, by which a message makes them clickable.
type mentions struct {
	dispatcher *commands.Dispatcher
	global     atomic.Pointer[commandIDs]
	servers    *lru.Cache[string, registration]
}

// commandIDs are by the name of a slash command's family.
type commandIDs map[string]string

// idsIn reads a list of commands from Discord. If it cannot, they are simply not clickable.
func idsIn(list []json.RawMessage) commandIDs {
	ids := commandIDs{}
	for _, raw := range list {
		var command struct {
			ID, Name string
			Type     discordgo.ApplicationCommandType
		}
		if json.Unmarshal(raw, &command) == nil && command.Type == discordgo.ChatApplicationCommand && isID(command.ID) {
			ids[command.Name] = command.ID
		}
	}
	return ids
}

// idOf is empty unless the name is that of a command which can be typed in the server.
func (m *mentions) idOf(server, name string) string {
	if m == nil {
		return ""
	}
	catalog := m.dispatcher.Catalog
	for _, family := range catalog.Families {
		at := slices.IndexFunc(family.Commands, func(command *commands.Command) bool { return command.Name == name })
		if at < 0 {
			continue
		}
		if isGlobal(family) {
			return m.globalID(family.Name)
		}
		own := m.registrationOf(server)
		hasIt := func(id string) bool {
			return catalog.Game(id) != nil && family.Commands[at].In(catalog.Game(id)) != nil
		}
		if slices.ContainsFunc(own.Games, hasIt) {
			return own.IDs[family.Name]
		}
	}
	return ""
}

func (m *mentions) globalID(family string) string {
	if ids := m.global.Load(); ids != nil {
		return (*ids)[family]
	}
	return ""
}

func (m *mentions) registrationOf(server string) (own registration) {
	if known, ok := m.servers.Get(server); ok {
		return known
	}
	_, noted, err := m.dispatcher.Registration(context.Background(), server)
	if err != nil {
		return own
	}
	// What cannot be read has no ids.
	_ = json.Unmarshal([]byte(noted), &own)
	// The registrar may have added a newer one meanwhile.
	m.servers.ContainsOrAdd(server, own)
	return own
}

// renderCode makes a command's bare name clickable.
func (r renderer) renderCode(text string) string {
	if name, isCommand := strings.CutPrefix(text, "/"); isCommand {
		if id := r.mentions.idOf(r.server, name); id != "" {
			return "</" + name + ":" + id + ">"
		}
	}
	// Nothing can be escaped inside code, so a backtick becomes its look-alike.
	return "`" + strings.ReplaceAll(text, "`", "ˋ") + "`"
}

// commandInProse matches the start of a word, a slash, and one or two words. Text that is marked already follows no space.
var commandInProse = regexp.MustCompile(`(^|[ (])/([a-z]+)\b( [a-z]+\b)?`)

// markCommands is for a refusal, whose reason has no marks. The way on that it suggests is then a click away.
func (r renderer) markCommands(reason string) string {
	return commandInProse.ReplaceAllStringFunc(reason, func(found string) string {
		parts := commandInProse.FindStringSubmatch(found)
		before, first, second := parts[1], parts[2], parts[3]
		switch {
		case r.mentions.idOf(r.server, first+second) != "":
			return before + markup.Code("/"+first+second)
		case r.mentions.idOf(r.server, first) != "":
			return before + markup.Code("/"+first) + second
		default:
			return found
		}
	})
}
