// Package magic is RuneQuest's /magic: battle and divine magic, but for their casting.
package magic

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/sheet"
)

type act = scene.Act[*sheet.Sheet]

// Families are the package's commands.
var Families = []*commands.Family{{
	Name: "magic", Description: "Learn, regain, dispel and enchant",
	Commands: []*commands.Command{
		showCommand, cultCommand, joinCommand, renounceCommand, learnCommand, grantCommand, removeCommand, regainCommand,
		serviceCommand, interveneCommand, enchantCommand, dragonCommand,
	},
}}
