// Package health is wounds, poisons and diseases in Fire and Sword (pp. 31-32, 147).
package health

import "lawspeaker/rules/table"

// Hooks are what the chapter does by itself.
var Hooks table.Hooks
