// Package heal is /heal, and what the end of an episode and passing time do to wounds.
package heal

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
