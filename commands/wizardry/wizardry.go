// Package wizardry is RuneQuest's sorcery and shamanism.
package wizardry

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
