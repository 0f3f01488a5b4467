// Package runes is RuneQuest's battle and divine magic, under /magic.
package runes

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
