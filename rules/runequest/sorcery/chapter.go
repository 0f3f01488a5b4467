// Package sorcery is sorcery, and its variant with a Vessel.
package sorcery

import (
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/table"
)

// Hooks are what the chapter does by itself.
var Hooks []table.Hooks

// Shelves are its data.
var Shelves = []table.Listing{{Shelf: schools.Shelf, Noun: "school"}, {Shelf: schools.Saints, Noun: "saint"}}

// Settings are its choices for a campaign.
var Settings = settings.All
