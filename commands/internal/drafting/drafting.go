// Package drafting is what guided creation is in any game: a draft of choices, which menus revise until it is finished.
package drafting

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The actions.
const (
	Finish  = "finish"
	Review  = "review"
	Abandon = "abandon"
)

var (
	NameOption   = option.Label("name", "The character's name")
	ActionOption = option.OneOf("action", "Finish, review or abandon the draft; a name with a background finishes it",
		Finish, Review, Abandon)
	// SerialOption tells a draft's controls from an earlier one's.
	SerialOption = commands.Carried("draft")
	PageOption   = &commands.Option{Name: "page", Internal: true}
)

// LongList has room for a menu's worth of names.
const LongList = commands.MaxChoices * (names.MaxLength + len(", "))

// CheckAction refuses an old draft's control, and an action that needs a draft while the serial is 0.
func CheckAction(c *commands.Context, action string, serial int64) error {
	switch {
	case c.Has(SerialOption) && int64(c.Number(SerialOption, 0)) != serial:
		return refusal.Newf("That draft has been finished or abandoned. Use /character new for your next.")
	case serial == 0 && (action == Abandon || (action == Finish && len(c.Args) == 1)):
		return refusal.Newf("You have no draft to %s. Start one with /character new.", action)
	}
	return nil
}

// Abandoned says so, with anything that is left to say.
func Abandoned(note string) commands.Reply {
	return commands.Whisper(prose.Join(" ", "Your draft is abandoned.", note)).
		With(commands.Button{Label: "New character", Route: commands.To(roster.NewName)})
}

// Finished makes a new character the caller's active one, and tells the table what they are built on.
func Finished(c *commands.Context, made *table.Character, basis, note string) (commands.Reply, error) {
	roster.Activate(c, made)
	news := prose.Dotted(fmt.Sprintf("%s now plays %s", markup.User(c.User), markup.Bold(made.Name())), basis)
	reply := commands.Whisper(markup.Bold(made.Name())+" is ready, and is now your active character.",
		note, basis, roster.Describe(made.Sheet))
	reply.Data, reply.Record = commands.DataOf(made.Sheet), &commands.Record{Public: news}
	play := commands.Button{Label: "Play", Route: commands.To(commands.PlayName, roster.Ref(made)), Main: true}
	return reply.With(play), c.Post(c.Channel, commands.Message{Text: news})
}

// AddNPC puts a sheet into the campaign as one of the GM's.
func AddNPC(c *commands.Context, sheet table.Sheet, concept string) (commands.Reply, error) {
	sheet.Core().Name = FreeName(c, sheet.Core().Name)
	npc, err := roster.Add(c, sheet, c.User)
	if err != nil {
		return commands.Reply{}, err
	}
	npc.NPC = true
	roster.Save(c, npc)
	reply := commands.Whisper(prose.Dotted(markup.Bold(npc.Name())+" is ready", "NPC", concept), roster.Describe(sheet))
	reply.Data = commands.DataOf(sheet)
	return roster.WithRevealButton(c, reply, npc), nil
}

// FreeName numbers a name that the campaign has already.
func FreeName(c *commands.Context, wanted string) string {
	wanted, err := names.Tidy("character", wanted)
	if err != nil {
		wanted = "Stranger"
	}
	return names.Numbered(wanted, roster.Names(roster.Enrolled(c)))
}

// Suggest completes the names of some entries.
func Suggest[T table.Shelved](entries func(*table.Homebrew) []T) func(*commands.Context, string) []string {
	return commands.Among(func(c *commands.Context) []string {
		return prose.Each(entries(c.Homebrew), func(entry T) string { return entry.Heading().Name })
	})
}
