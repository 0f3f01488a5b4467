// Package spirit is /shaman and RuneQuest's /spirit.
package spirit

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/sheet"
)

type act = scene.Act[*sheet.Sheet]

// Families are the package's commands.
var Families = []*commands.Family{{
	Name: "shaman", Description: "RuneQuest: a shaman's traditions, abilities and searches",
	Commands: []*commands.Command{
		seekCommand, traditionCommand, tabooCommand, abilityCommand, searchCommand, danceCommand, speakCommand, worshipCommand,
		resurrectCommand,
	},
}, {
	Name: "spirit", Description: "Fight, summon, bind and call on spirits",
	Commands: []*commands.Command{
		showCommand, combatCommand, summonCommand, dismissCommand, discorporateCommand, returnCommand, sightCommand, learnCommand,
		fetchCommand, possessCommand, expelCommand,
	},
}}
