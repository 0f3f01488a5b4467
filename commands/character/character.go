// Package character is /character, and the guard that judges what a player's command has moved between characters.
package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/picture"
	"lawspeaker/commands/internal/records"
	"lawspeaker/storage"
)

var Family = &commands.Family{
	Name: "character", Description: "Make, see and change characters",
	Kinds: []storage.Stored{records.Seats, records.PowerLevel, Offers, Drafts, picture.Portraits},
	Commands: []*commands.Command{
		importCommand, exportCommand, claimCommand, showCommand, setCommand, useCommand, listCommand, giveCommand, retireCommand,
		approveCommand, describeCommand,
	},
	Pages: pages, Parts: parts,
	Guards: []commands.Guard{guard},
}
