// Package casting is how a spell of Fire and Sword is cast, and what it then does.
package casting

import "lawspeaker/rules/table"

// Hooks are what the chapter does by itself.
var Hooks table.Hooks
