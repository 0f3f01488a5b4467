// Package odds is /odds and /combat forecast.
package odds

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
