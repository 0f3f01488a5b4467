package commands

import (
	"slices"

	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Catalog is everything that the bot can do.
type Catalog struct {
	Families []*Family
	// Games lists the default first.
	Games []table.Game
	Help  []HelpGroup
	// Pages are those of /play.
	Pages []*Command
	// stashes are by the id of their game.
	stashes map[string]Stash

	modules []Module
}

// NewCatalog joins modules. Families that share a name become one, so that a slash command can come from several packages.
func NewCatalog(modules ...Module) *Catalog {
	catalog := &Catalog{stashes: map[string]Stash{}, modules: modules}
	for _, module := range modules {
		game := ""
		if module.Game != nil {
			game = module.Game.ID()
			catalog.Games = append(catalog.Games, module.Game)
			catalog.stashes[game] = module.Stash
		}
		for _, family := range module.Families {
			catalog.addFamily(family.of(game))
		}
		for _, group := range module.Help {
			catalog.addHelp(group)
		}
	}
	for _, family := range catalog.Families {
		family.Commands = joinGames(family.Commands)
		catalog.Pages = append(catalog.Pages, family.Pages...)
	}
	catalog.Pages = joinGames(catalog.Pages)
	return catalog
}

// For returns the catalog as it would be with only some of its games, given by their ids.
func (c *Catalog) For(games []string) *Catalog {
	isOther := func(module Module) bool { return module.Game != nil && !slices.Contains(games, module.Game.ID()) }
	return NewCatalog(slices.DeleteFunc(slices.Clone(c.modules), isOther)...)
}

// Offered lists the options of a command for which one of the catalog's games has a use.
func (c *Catalog) Offered(command *Command) []*Option {
	return slices.DeleteFunc(command.Offered(), func(option *Option) bool {
		isUsed := func(game table.Game) bool { return command.Uses == nil || command.Uses(game, option.Name) }
		return !slices.ContainsFunc(c.Games, isUsed)
	})
}

func (c *Catalog) addFamily(family *Family) {
	at := slices.IndexFunc(c.Families, func(known *Family) bool { return known.Name == family.Name })
	if at < 0 {
		c.Families = append(c.Families, family)
		return
	}
	known := c.Families[at]
	known.Commands = slices.Concat(known.Commands, family.Commands)
	known.Pages = slices.Concat(known.Pages, family.Pages)
	known.Parts = slices.Concat(known.Parts, family.Parts)
	known.Shortcuts = slices.Concat(known.Shortcuts, family.Shortcuts)
	known.Jobs = slices.Concat(known.Jobs, family.Jobs)
	known.Guards = slices.Concat(known.Guards, family.Guards)
	known.Witnesses = slices.Concat(known.Witnesses, family.Witnesses)
	known.Kinds = slices.Concat(known.Kinds, family.Kinds)
}

func (c *Catalog) addHelp(group HelpGroup) {
	at := slices.IndexFunc(c.Help, func(known HelpGroup) bool { return known.Title == group.Title })
	if at < 0 {
		c.Help = append(c.Help, group)
		return
	}
	c.Help[at].Families = slices.Concat(c.Help[at].Families, group.Families)
}

// Kind returns the kind of a campaign's document, or nil if no family declares it.
func (c *Catalog) Kind(d storage.Document) storage.Stored {
	for _, family := range c.Families {
		if at := slices.IndexFunc(family.Kinds, func(kind storage.Stored) bool { return kind.Holds(d) }); at >= 0 {
			return family.Kinds[at]
		}
	}
	return nil
}

// Commands lists every command.
func (c *Catalog) Commands() []*Command {
	var all []*Command
	for _, family := range c.Families {
		all = append(all, family.Commands...)
	}
	return all
}

// Command returns the command or the page of this name, or nil.
func (c *Catalog) Command(name string) *Command {
	for _, family := range c.Families {
		for _, command := range family.Commands {
			if command.Name == name {
				return command
			}
		}
	}
	if at := slices.IndexFunc(c.Pages, func(page *Command) bool { return page.Name == name }); at >= 0 {
		return c.Pages[at]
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
