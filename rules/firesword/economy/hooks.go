// Package economy is chapter VII of Fire and Sword: money and trade.
package economy

import "lawspeaker/rules/table"

// Hooks are what the chapter does by itself.
var Hooks table.Hooks
