// Package commands turns a request into a reply, inside one transaction. It
// knows nothing of Discord, and imports none of the packages that hold the commands.
package commands

import (
	"slices"
	"strings"

	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// An Access says who may use a command. A handler narrows it to what is the caller's own.
type Access int

// The kinds of access.
const (
	// Anyone may use it anywhere, with or without a campaign.
	Anyone Access = iota
	// Players may use it in a campaign's channel.
	Players
	// GMs of the channel's campaign may use it.
	GMs
)

// A Mode says what a command does to the game.
type Mode int

// The modes.
const (
	// Reads changes nothing, and never waits for the writer.
	Reads Mode = iota
	// Edits is bookkeeping.
	Edits
	// Plays keeps a live table's session from ending.
	Plays
	// Rolls is play that is always journalled, and that no player can undo.
	Rolls
)

// marks are the flags that a mode gives a command's entry.
func (m Mode) marks() storage.Flags {
	switch m {
	case Rolls:
		return storage.Play | storage.Final
	case Plays:
		return storage.Play
	default:
		return 0
	}
}

// A Command is declared once. Registration, the terminal, /help and the reference all come from it.
type Command struct {
	// Name is as typed, without the slash: "roll", or "combat attack".
	Name        string
	Description string
	// Example is a call that works.
	Example string
	Options []*Option
	// Uses is set if some games have no use for some of the options.
	Uses   func(game table.Game, option string) bool
	Access Access
	Mode   Mode
	// Portable commands go wherever a user does, also where the bot is not.
	Portable bool
	// Game is the id of the only game that has the command. Another of the same name can serve the other games.
	Game string
	Run  Handler
	// Prepare takes the place of Run in a command with slow work that need not hold up the writer.
	// It only reads, and returns the handler that makes the change.
	Prepare func(*Context) Handler

	// joins are the declarations that this one stands for, where the games differ.
	joins variants
}

// Offered lists the options that users can type.
func (c *Command) Offered() []*Option {
	return slices.DeleteFunc(slices.Clone(c.Options), func(option *Option) bool { return option.Internal })
}

// Option returns the option of this name, or nil.
func (c *Command) Option(name string) *Option {
	if at := slices.IndexFunc(c.Options, func(option *Option) bool { return option.Name == name }); at >= 0 {
		return c.Options[at]
	}
	return nil
}

// Subcommand is the second word of the name, if there is one.
func (c *Command) Subcommand() string {
	_, subcommand, _ := strings.Cut(c.Name, " ")
	return subcommand
}

// A Family is one slash command with its subcommands, and what runs by itself on its behalf.
type Family struct {
	Name        string
	Description string
	Commands    []*Command
	// Pages are commands that only read, and that only /play's controls lead to.
	Pages     []*Command
	Parts     []Part
	Shortcuts []Shortcut
	Jobs      []*Job
	Tracker   *Tracker
	// Kinds are the documents that it keeps in a campaign, for an import to check.
	Kinds []storage.Stored
	// Guards judge every command of a player's, of any family, once it has run.
	Guards []Guard
	// Witnesses hear of every command and job, of any family, that has told the table of a change.
	Witnesses []Witness
}

// Single is the family of a command that has no subcommands.
func Single(command *Command, kinds ...storage.Stored) *Family {
	return &Family{Name: command.Name, Description: command.Description, Commands: []*Command{command}, Kinds: kinds}
}
