// Package cast is /cast.
package cast

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
