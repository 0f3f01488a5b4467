package commands

import (
	"lawspeaker/storage"
)

// A Guard refuses a command for what it has changed, which rolls that back. It may add to the reply.
type Guard func(*Context, *Reply) error

// guard runs them all on a player's command. An undo only brings back what they have passed.
func (c *Context) guard(reply *Reply) error {
	if c.Campaign == nil || c.IsGM() || c.Marks&storage.Reversal != 0 {
		return nil
	}
	for _, family := range c.Catalog.Families {
		for _, guard := range family.Guards {
			if err := guard(c, reply); err != nil {
				return err
			}
		}
	}
	return nil
}
