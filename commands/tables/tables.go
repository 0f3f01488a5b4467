// Package tables is /table.
package tables

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
