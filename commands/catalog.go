package commands

import (
	"slices"

	"lawspeaker/rules/table"
)

// A Catalog is everything that the bot can do.
type Catalog struct {
	Families []*Family
	// Games lists the default first.
	Games []table.Game
}

// NewCatalog joins the families that share a name, so that one slash command can come from several packages.
func NewCatalog(games []table.Game, families ...*Family) *Catalog {
	catalog := &Catalog{Games: games}
	for _, declared := range families {
		family := declared.withGames()
		at := slices.IndexFunc(catalog.Families, func(known *Family) bool { return known.Name == family.Name })
		if at < 0 {
			catalog.Families = append(catalog.Families, family)
			continue
		}
		known := catalog.Families[at]
		known.Commands, known.Jobs = slices.Concat(known.Commands, family.Commands), slices.Concat(known.Jobs, family.Jobs)
		known.Guards, known.Stashes = slices.Concat(known.Guards, family.Guards), slices.Concat(known.Stashes, family.Stashes)
	}
	for _, family := range catalog.Families {
		family.Commands = joinGames(family.Commands)
	}
	return catalog
}

// Commands lists every command.
func (c *Catalog) Commands() []*Command {
	var all []*Command
	for _, family := range c.Families {
		all = append(all, family.Commands...)
	}
	return all
}

// Command returns the command of this name, or nil.
func (c *Catalog) Command(name string) *Command {
	for _, family := range c.Families {
		for _, command := range family.Commands {
			if command.Name == name {
				return command
			}
		}
	}
	return nil
}

// Game returns the game with this id, or nil.
func (c *Catalog) Game(id string) table.Game {
	if at := slices.IndexFunc(c.Games, func(game table.Game) bool { return game.ID() == id }); at >= 0 {
		return c.Games[at]
	}
	return nil
}

func (c *Catalog) job(name string) *Job {
	for _, family := range c.Families {
		for _, job := range family.Jobs {
			if job.Name == name {
				return job
			}
		}
	}
	return nil
}
