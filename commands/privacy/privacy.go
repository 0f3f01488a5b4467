// Package privacy is /privacy.
package privacy

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
