package bot

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
)

// A declaration is a command, a subcommand or an option, as Discord registers it.
// discordgo v0.28.1 lacks contexts and integration types, and drops a maximum of zero.
type declaration struct {
	Type         int           `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description,omitempty"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []choice      `json:"choices,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	MaxLength    int           `json:"max_length,omitempty"`
	Options      []declaration `json:"options,omitempty"`
	Contexts     []int         `json:"contexts,omitempty"`
	Installs     []int         `json:"integration_types,omitempty"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Where a command can be used.
const (
	inServers = iota
	inBotDMs
	inOtherDMs
)

// To what the application is installed.
const (
	toServers = iota
	toUsers
)

var optionTypes = map[commands.OptionType]discordgo.ApplicationCommandOptionType{
	commands.Text: discordgo.ApplicationCommandOptionString, commands.Number: discordgo.ApplicationCommandOptionInteger,
	commands.Flag: discordgo.ApplicationCommandOptionBoolean, commands.User: discordgo.ApplicationCommandOptionUser,
	commands.Role: discordgo.ApplicationCommandOptionRole, commands.File: discordgo.ApplicationCommandOptionAttachment,
}

// isGlobal reports whether some of a family works without a campaign. One name cannot be both global and a server's own.
func isGlobal(family *commands.Family) bool {
	return slices.ContainsFunc(family.Commands, func(command *commands.Command) bool { return command.Access == commands.Anyone })
}

// declareGlobal lists what works without a campaign, and any other families that are named in kept.
func declareGlobal(catalog *commands.Catalog, userInstall bool, kept []string) (all []declaration) {
	for _, family := range catalog.Families {
		if !isGlobal(family) && !slices.Contains(kept, family.Name) {
			continue
		}
		contexts, installs := []int{inServers}, []int{toServers}
		switch portable := family.Commands[0].Portable; {
		case portable && userInstall:
			contexts, installs = []int{inServers, inBotDMs, inOtherDMs}, []int{toServers, toUsers}
		case portable:
			contexts = []int{inServers, inBotDMs}
		}
		for _, top := range declareFamily(catalog, family) {
			top.Contexts, top.Installs = contexts, installs
			all = append(all, top)
		}
	}
	return all
}

// declareForServer lists the rest, as far as some games have it.
func declareForServer(catalog *commands.Catalog, games []string) []declaration {
	all, played := []declaration{}, catalog.For(games)
	for _, family := range played.Families {
		if len(played.Games) > 0 && !isGlobal(family) {
			all = append(all, declareFamily(played, family)...)
		}
	}
	return all
}

// declareFamily gives its slash command, and its entries of the context menus.
func declareFamily(catalog *commands.Catalog, family *commands.Family) []declaration {
	all := []declaration{declare(catalog, family)}
	for _, shortcut := range family.Shortcuts {
		all = append(all, declaration{Type: int(menuOf(shortcut)), Name: shortcut.Label})
	}
	return all
}

func menuOf(shortcut commands.Shortcut) discordgo.ApplicationCommandType {
	if shortcut.OnMessage {
		return discordgo.MessageApplicationCommand
	}
	return discordgo.UserApplicationCommand
}

func declare(catalog *commands.Catalog, family *commands.Family) declaration {
	top := declaration{Type: int(discordgo.ChatApplicationCommand), Name: family.Name, Description: family.Description}
	for _, command := range family.Commands {
		options := declareOptions(catalog.Offered(command))
		if command.Subcommand() == "" {
			top.Options = options
			continue
		}
		top.Options = append(top.Options, declaration{
			Type: int(discordgo.ApplicationCommandOptionSubCommand), Name: command.Subcommand(),
			Description: command.Description, Options: options,
		})
	}
	return top
}

func declareOptions(options []*commands.Option) []declaration {
	var all []declaration
	for _, option := range options {
		declared := declaration{
			Type: int(optionTypes[option.Type]), Name: option.Name, Description: option.Description,
			Required: option.Required, Autocomplete: option.Suggest != nil, Choices: choicesOf(option.Choices),
		}
		if option.Type == commands.Number {
			declared.MinValue, declared.MaxValue = new(float64(option.Min)), new(float64(option.Max))
		}
		if option.Type == commands.Text && len(option.Choices) == 0 {
			declared.MaxLength = option.MaxLength()
		}
		all = append(all, declared)
	}
	return all
}

// choicesOf leaves out what Discord would reject: a cut value would mean something else.
func choicesOf(values []string) []choice {
	choices := []choice{}
	for _, value := range values {
		value = strings.TrimSpace(value)
		if value != "" && width(value) <= maxChoice {
			choices = append(choices, choice{value, value})
		}
	}
	return choices
}

// digestOf covers only the fields that we set, in any order of commands.
func digestOf(all []declaration) string {
	sorted := slices.SortedFunc(slices.Values(all), func(a, b declaration) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), cmp.Compare(a.Type, b.Type))
	})
	// Declarations hold nothing that fails to encode.
	encoded, _ := json.Marshal(sorted)
	return fmt.Sprintf("%x", sha256.Sum256(encoded))
}
