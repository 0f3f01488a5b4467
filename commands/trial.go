package commands

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

// Try runs a command for the caller, and keeps nothing of it. Its dice are not the table's, so its reply foretells nothing.
func (c *Context) Try(route Route) (reply Reply, err error) {
	err = c.Tx.Rehearse(func(tx *storage.Tx) error {
		trial := &Context{Request: c.Request, Catalog: c.Catalog, Now: c.Now, Tx: tx, Game: c.Catalog.Games[0]}
		trial.enterChannel()
		command := c.Catalog.Command(route.Command)
		if command != nil && command.Mode != Reads {
			trial.Dice = dice.Seeded(0)
		}
		reply, err = trial.Forward(route)
		if err != nil || trial.Dice == nil {
			return err
		}
		return trial.guard(&reply)
	})
	return reply, err
}

// Allows reports whether a command would run now, and not be refused.
func (c *Context) Allows(route Route) bool {
	reply, err := c.Try(route)
	return err == nil && !reply.Refused
}

// Allowed leaves out the buttons that would be refused.
func (c *Context) Allowed(buttons ...Button) []Button {
	return slices.DeleteFunc(slices.Clone(buttons), func(button Button) bool { return !c.Allows(button.Route) })
}

// AllowedChoices leaves out of a menu the choices that would be refused.
func (c *Context) AllowedChoices(menu Menu) Menu {
	id := menu.Route.Encode()
	menu.Choices = slices.DeleteFunc(slices.Clone(menu.Choices), func(choice Choice) bool {
		return !c.Allows(DecodeRoute(id, []string{choice.Value}))
	})
	return menu
}

// Forward answers with another command, as if the caller had used that. One that changes the game needs a handler that may.
func (c *Context) Forward(route Route) (Reply, error) {
	command := c.Catalog.Command(route.Command)
	if command == nil {
		return Reply{}, refusal.Newf("I do not know that command. See /help.")
	}
	if err := c.allow(command); err != nil {
		return Reply{}, err
	}
	args, err := command.readArgs(route.Args)
	if err != nil {
		return Reply{}, err
	}
	c.Command, c.Args = route.Command, args
	if command.Prepare != nil {
		return command.Prepare(c)(c)
	}
	return command.Run(c)
}

// WithArgs returns a copy from which other args are read. It is for a page that weighs what it might offer.
func (c *Context) WithArgs(args []Arg) *Context {
	copied := *c
	copied.Args = args
	return &copied
}
