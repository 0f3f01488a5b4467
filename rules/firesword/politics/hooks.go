// Package politics is chapter VIII of Fire and Sword: status, clout and office.
package politics

import "lawspeaker/rules/table"

// Hooks are what the chapter does by itself.
var Hooks table.Hooks
