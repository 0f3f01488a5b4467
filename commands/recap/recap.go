// Package recap is /session recap.
package recap

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
