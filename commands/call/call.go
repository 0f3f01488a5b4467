// Package call is the GM's call for a roll from the whole party.
package call

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
