// Package table holds what the games share: campaigns, sessions, the basics of
// a sheet, the shape of a roll and the frame of a fight. Each game fills in the rest.
package table

import "lawspeaker/rules/dice"

// A Game is one set of rules that a campaign can play by.
type Game interface {
	// ID is how users choose the game, and how campaigns store it.
	ID() string
	Title() string

	// With returns the game as a campaign with data of its own plays it.
	With(*Homebrew) Game

	// Own is what With was given.
	Own() *Homebrew
	Features() *Features

	NewSheet() Sheet
	// ReadyMade returns fresh copies of the characters that anyone can claim.
	ReadyMade() []Sheet

	// Excesses lists how a player's sheet goes beyond the rules of creation.
	Excesses(Sheet, Start) Excesses
	Roll(Attempt, dice.Source) (Roll, error)

	Combat
	Advancement
}
