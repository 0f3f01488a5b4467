// Package creation is guided creation: /character new, and NPCs.
package creation

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// Families are the package's commands.
var Families = []*commands.Family{
	{Name: "character", Commands: []*commands.Command{newCommand, npcCommand}, Kinds: []storage.Stored{drafts}},
	{Name: "campaign", Commands: []*commands.Command{levelCommand}},
}

func isTaken(c *commands.Context, name string) bool {
	_, taken := names.Exact(name, roster.Names(roster.Enrolled(c)))
	return taken
}

// concept says in a few words what a character is built on.
func concept(draft *creation.Draft) string {
	built := draft.Primary.Name
	if draft.Secondary.Name != "" {
		built += " and " + draft.Secondary.Name
	}
	return prose.Dotted(draft.Sheet.Species, built)
}

// freeName numbers a name that the campaign has already.
func freeName(c *commands.Context, wanted string) string {
	wanted, err := names.Tidy("character", wanted)
	if err != nil {
		wanted = "Stranger"
	}
	return names.Numbered(wanted, roster.Names(roster.Enrolled(c)))
}
