package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
)

// A declaration is a command, a subcommand or an option, as Discord registers it.
// discordgo v0.28.1 lacks contexts, and drops a maximum of zero.
type declaration struct {
	Type         int           `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []choice      `json:"choices,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	MaxLength    int           `json:"max_length,omitempty"`
	Options      []declaration `json:"options,omitempty"`
	Contexts     []int         `json:"contexts,omitempty"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Where a command can be used.
const (
	inServers = 0
	inBotDMs  = 1
)

var optionTypes = map[commands.OptionType]discordgo.ApplicationCommandOptionType{
	commands.Text: discordgo.ApplicationCommandOptionString, commands.Number: discordgo.ApplicationCommandOptionInteger,
	commands.Flag: discordgo.ApplicationCommandOptionBoolean, commands.User: discordgo.ApplicationCommandOptionUser,
	commands.Role: discordgo.ApplicationCommandOptionRole, commands.File: discordgo.ApplicationCommandOptionAttachment,
}

func declare(catalog *commands.Catalog) []declaration {
	var all []declaration
	for _, family := range catalog.Families {
		top := declaration{Type: int(discordgo.ChatApplicationCommand), Name: family.Name, Description: family.Description}
		top.Contexts = []int{inServers}
		for _, command := range family.Commands {
			if command.Subcommand() != "" {
				top.Options = append(top.Options, declaration{
					Type: int(discordgo.ApplicationCommandOptionSubCommand), Name: command.Subcommand(),
					Description: command.Description, Options: declareOptions(command),
				})
				continue
			}
			top.Options = declareOptions(command)
			if command.Access == commands.Anyone {
				top.Contexts = append(top.Contexts, inBotDMs)
			}
		}
		all = append(all, top)
	}
	return all
}

func declareOptions(command *commands.Command) []declaration {
	var all []declaration
	for _, option := range command.Offered() {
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

// register replaces the commands if they differ from what Discord has, and keeps trying through passing failures.
func (b *bot) register(ctx context.Context, application string) error {
	path, wanted := "applications/"+application+"/commands", declare(b.Dispatcher.Catalog)
	changed, err := persist(ctx, b.Log, "the commands are not registered yet", func() (bool, error) {
		answer, err := limited(ctx, b.api, path, http.MethodGet, path, nothing)
		if err != nil || sameCommands(answer, wanted) {
			return false, err
		}
		_, err = limited(ctx, b.api, path, http.MethodPut, path, &wanted)
		return true, err
	})
	if err == nil {
		b.Log.Info("the commands are registered", "changed", changed)
	}
	return err
}

// sameCommands compares only the fields that we set, in any order of commands.
func sameCommands(answer []byte, wanted []declaration) bool {
	var registered []declaration
	if json.Unmarshal(answer, &registered) != nil {
		return false
	}
	encode := func(all []declaration) []byte {
		sorted := slices.SortedFunc(slices.Values(all), func(a, b declaration) int { return strings.Compare(a.Name, b.Name) })
		// Declarations hold nothing that fails to encode.
		encoded, _ := json.Marshal(sorted)
		return encoded
	}
	return bytes.Equal(encode(registered), encode(wanted))
}
