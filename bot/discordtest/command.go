package discordtest

import (
	"cmp"
	"slices"
)

type commandType int

const (
	slashCommand commandType = iota + 1
	userCommand
	messageCommand
	entryPointCommand
)

type optionType int

const (
	subcommandOption optionType = iota + 1
	groupOption
	stringOption
	integerOption
	booleanOption
	userOption
	channelOption
	roleOption
	mentionableOption
	numberOption
	attachmentOption
)

func (t optionType) nests() bool   { return t == subcommandOption || t == groupOption }
func (t optionType) numeric() bool { return t == integerOption || t == numberOption }

// Where a command can be used.
const (
	guildContext = iota
	botDMContext
	otherDMContext
)

// translations are by locale.
type translations map[string]string

type naming struct {
	Name         string       `json:"name"`
	Names        translations `json:"name_localizations,omitempty"`
	Description  string       `json:"description"`
	Descriptions translations `json:"description_localizations,omitempty"`
}

type command struct {
	naming
	ID               string          `json:"id"`
	ApplicationID    string          `json:"application_id"`
	Version          string          `json:"version"`
	Type             commandType     `json:"type"`
	Options          []commandOption `json:"options,omitempty"`
	Permissions      *string         `json:"default_member_permissions"`
	DMPermission     *bool           `json:"dm_permission"`
	Contexts         []int           `json:"contexts"`
	IntegrationTypes []int           `json:"integration_types"`
	Handler          int             `json:"handler,omitempty"`
	NSFW             bool            `json:"nsfw,omitempty"`
}

type commandOption struct {
	naming
	Type         optionType      `json:"type"`
	Required     bool            `json:"required,omitempty"`
	Autocomplete bool            `json:"autocomplete,omitempty"`
	Choices      []commandChoice `json:"choices,omitempty"`
	Options      []commandOption `json:"options,omitempty"`
	ChannelTypes []int           `json:"channel_types,omitempty"`
	FileTypes    []string        `json:"file_types,omitempty"`
	MinValue     *float64        `json:"min_value,omitempty"`
	MaxValue     *float64        `json:"max_value,omitempty"`
	MinLength    *int            `json:"min_length,omitempty"`
	MaxLength    *int            `json:"max_length,omitempty"`
}

type commandChoice struct {
	Name  string       `json:"name"`
	Names translations `json:"name_localizations,omitempty"`
	Value scalar       `json:"value"`
}

// Choice is an entry in a select, or a suggestion from autocomplete.
type Choice struct{ Name, Value string }

func publicChoices(sent []commandChoice) []Choice {
	var choices []Choice
	for _, c := range sent {
		value, _ := scalarText(c.Value)
		choices = append(choices, Choice{c.Name, value})
	}
	return choices
}

// complete adds what Discord fills in. A global command can be installed in every way that the application can, unless it says.
func (c *command) complete(guild, version string, installs []int) {
	c.ID, c.ApplicationID, c.Version = stableID(guild+"/"+c.Name), botID, version
	c.Type = cmp.Or(c.Type, slashCommand)
	c.DMPermission = cmp.Or(c.DMPermission, new(true))
	if c.IntegrationTypes == nil {
		c.IntegrationTypes = installs
	}
}

func (c *command) offeredTo(i *interaction) bool {
	switch {
	case i.caller.BotAbsent && !slices.Contains(c.IntegrationTypes, userInstall):
		return false
	case c.Contexts == nil:
		return i.context() == guildContext || *c.DMPermission
	default:
		return slices.Contains(c.Contexts, i.context())
	}
}

// orEmpty makes a nil list encode as [].
func orEmpty[V any](list []V) []V {
	if list == nil {
		return []V{}
	}
	return list
}
