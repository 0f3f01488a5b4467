// Package sorcery is /sorcery and /vessel: RuneQuest's sorcery, but for its casting.
package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/sheet"
)

type act = scene.Act[*sheet.Sheet]

// Families are the package's commands.
var Families = []*commands.Family{{
	Name: "sorcery", Description: "RuneQuest: a sorcerer's skills, school, saints and familiar",
	Commands: []*commands.Command{
		showCommand, learnCommand, seekCommand, schoolCommand, saintCommand, invokeCommand, familiarCommand, dropCommand,
		breatheCommand, forceCommand, strikeCommand,
	},
}, {
	Name: "vessel", Description: "RuneQuest: a sorcerer's Vessel of Power",
	Commands: []*commands.Command{
		vesselShowCommand, investCommand, reachCommand, transferCommand, tokenCommand, embodyCommand, compelCommand, vesselAttackCommand,
	},
}}
