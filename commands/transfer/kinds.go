package transfer

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/call"
	"lawspeaker/commands/character"
	"lawspeaker/commands/checks"
	"lawspeaker/commands/combat"
	"lawspeaker/commands/creation"
	"lawspeaker/commands/heal"
	"lawspeaker/commands/item"
	"lawspeaker/commands/loot"
	"lawspeaker/commands/magic"
	"lawspeaker/commands/purse"
	"lawspeaker/commands/quest"
	"lawspeaker/commands/records"
	"lawspeaker/commands/runes"
	"lawspeaker/commands/skill"
	"lawspeaker/commands/tables"
	"lawspeaker/storage"
)

// kinds are all that a campaign stores, but for characters and combatants, which only its game can decode.
var kinds = slices.Concat(combat.Stored, creation.Stored, magic.Stored, runes.Stored, []storage.Stored{
	records.Sessions, records.Calendar, records.Timetable, records.Attendance, records.Banks, records.Seats, records.PastSessions, records.Fights,
	commands.HomebrewTexts, commands.GameSettings, character.Offers, checks.Parts, call.Calls, heal.Episodes,
	skill.Foraged, purse.Stashes, item.Stashed, quest.Quests, tables.Hauls, loot.Unidentified, waiting,
})
