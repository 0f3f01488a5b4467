// Package sorcery is chapter VI of Fire and Sword, but for the casting of spells.
package sorcery

import "lawspeaker/rules/table"

// Hooks are what the chapter does by itself.
var Hooks = table.Hooks{EpisodeEnds: recallServitors, TimePasses: passTime}
