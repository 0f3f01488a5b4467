// Package creation is guided creation: /character new, and NPCs.
package creation

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
