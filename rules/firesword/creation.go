package firesword

import "lawspeaker/rules/firesword/creation"

// Archetypes names those that a new character can be built on.
func (g Game) Archetypes() []string { return creation.Archetypes.Names(g.Homebrew) }
