// Package transfer is /campaign export, import and delete.
package transfer

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
