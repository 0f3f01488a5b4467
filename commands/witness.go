package commands

import (
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/storage"
)

// A Witness takes note of what a command or a job has changed. It gets all that the table is told of that, as plain text.
type Witness func(c *Context, told string)

// witness comes after the screen, so that a witness learns no more than the table. An undo takes their notes back with the rest.
func (c *Context) witness(reply Reply) {
	if c.Campaign == nil || c.Marks&storage.Reversal != 0 || len(c.Tx.Changed()) == 0 {
		return
	}
	told := prose.If(!reply.Private, reply.AllText())
	if reply.Record != nil {
		told = reply.Record.Public
	}
	if told == "" {
		return
	}
	told = markup.Plain(told)
	for _, family := range c.Catalog.Families {
		for _, witness := range family.Witnesses {
			witness(c, told)
		}
	}
}
