// Package spirit is /spirit.
package spirit

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
