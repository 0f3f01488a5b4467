// Package magic is /magic.
package magic

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
