// Package standing is /standing.
package standing

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
