package roster

import "lawspeaker/commands"

const (
	// ClaimName is the command that takes a ready-made character.
	ClaimName = "character claim"
	// NewName is the command that guides a player to a character of their own.
	NewName = "character new"
)

// JoinButton leads a newcomer to a character.
var JoinButton = commands.Button{Label: "Join", Route: commands.To(ClaimName), Main: true}

// ImportName is the command that reads a sheet.
const ImportName = "character import"
