// Package shamanism is spirit magic.
package shamanism

import "lawspeaker/rules/table"

// Hooks are what the chapter does by itself.
var Hooks []table.Hooks

// Shelves are its data.
var Shelves []table.Listing

// Settings are its choices for a campaign.
var Settings []table.Setting
