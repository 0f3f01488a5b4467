package invocation

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Reading takes a spell, and how it is shaped, from a command's options.
type Reading struct {
	*scene.Scene
	c     *commands.Context
	Craft table.Spellcraft
}

func Open(c *commands.Context) (*Reading, error) {
	craft := table.SpellcraftOf(c.Game)
	if craft == nil {
		return nil, refusal.Newf("%s has no spells.", c.Game.Title())
	}
	return &Reading{Scene: scene.Load(c), c: c, Craft: craft}, nil
}
