// Package spirits is chapter IV of Fire and Sword: spirits and shamanism.
package spirits

import "lawspeaker/rules/table"

// Hooks are what the chapter does by itself.
var Hooks table.Hooks
