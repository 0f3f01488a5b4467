// Package quest is /quest.
package quest

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
