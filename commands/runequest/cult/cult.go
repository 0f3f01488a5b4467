// Package cult is /cult.
package cult

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/storage"
)

type act = scene.Act[*sheet.Sheet]

// Families are the package's commands.
var Families = []*commands.Family{{
	Name: "cult", Description: "RuneQuest: temples, a worshipper's standing, foci, Warding and magical senses",
	Kinds: []storage.Stored{worship.Temples},
	Commands: []*commands.Command{
		templeCommand, defendCommand, standingCommand, focusCommand, trespassCommand, senseCommand,
	},
}}
