// Package macro is /macro.
package macro

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
