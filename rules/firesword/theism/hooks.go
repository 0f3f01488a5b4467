// Package theism is chapter V of Fire and Sword, but for the casting of spells.
package theism

import "lawspeaker/rules/table"

// Hooks are what the chapter does by itself.
var Hooks table.Hooks
