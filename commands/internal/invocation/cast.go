package invocation

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
)

// A Reading takes a spell, and how it is shaped, from a command's options.
type Reading struct {
	*scene.Scene
	c     *commands.Context
	Craft table.Spellcraft
}

func Open(c *commands.Context) (*Reading, error) {
	game, err := commands.RulesOf[table.Magical](c)
	if err != nil {
		return nil, err
	}
	return &Reading{Scene: scene.Load(c), c: c, Craft: game.Spellcraft()}, nil
}
