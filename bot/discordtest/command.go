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

// Registrations is how many times a bot has replaced its commands.
func (s *Server) Registrations() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.registrations
}

func (s *Server) getCommands(*request) ([]byte, *refusal) {
	return encode(orEmpty(s.commands)), nil
}

func (s *Server) putCommands(r *request) ([]byte, *refusal) {
	commands, refused := decode[[]command](r.json)
	if refused != nil {
		return nil, refused
	}
	for i := range commands {
		commands[i].complete(s.newID())
	}
	body := rootField()
	checkCommands(body, commands)
	if refused := cmp.Or(checkCommandCount(commands), r.verdict(body)); refused != nil {
		return nil, refused
	}
	s.commands = commands
	s.registrations++
	return s.getCommands(r)
}

// complete adds what Discord fills in.
func (c *command) complete(version string) {
	c.ID, c.ApplicationID, c.Version = stableID("/"+c.Name), botID, version
	c.Type = cmp.Or(c.Type, slashCommand)
	c.DMPermission = cmp.Or(c.DMPermission, new(true))
	if c.IntegrationTypes == nil {
		c.IntegrationTypes = []int{0}
	}
}

func (c *command) offeredIn(context int) bool {
	if c.Contexts == nil {
		return context == guildContext || *c.DMPermission
	}
	return slices.Contains(c.Contexts, context)
}

// orEmpty makes a nil list encode as [].
func orEmpty[V any](list []V) []V {
	if list == nil {
		return []V{}
	}
	return list
}
