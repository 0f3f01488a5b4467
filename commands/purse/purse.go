// Package purse is /purse.
package purse

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
