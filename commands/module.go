package commands

import "lawspeaker/rules/table"

// A Module is all that one game adds to the bot. One without a game holds what every game has.
type Module struct {
	Game table.Game
	// Families may share a name with another module's, and then add their commands to it.
	Families []*Family
	// Stash is nil in a game whose party owns nothing in common.
	Stash Stash
	// Help lists the families in the overview. Groups with the same title are one line there.
	Help []HelpGroup
}

// A HelpGroup is a line of /help's overview.
type HelpGroup struct {
	Title    string
	Families []string
}
