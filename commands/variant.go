package commands

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// variants are the declarations that share one name. Discord knows them as a single command.
type variants []*Command

func joinGames(declared []*Command) (joined []*Command) {
	for at, command := range declared {
		same := slices.DeleteFunc(slices.Clone(declared), func(other *Command) bool { return other.Name != command.Name })
		switch {
		case len(same) == 1 && command.Game == "":
			joined = append(joined, command)
		case slices.Index(declared, same[0]) == at:
			joined = append(joined, variants(same).join())
		}
	}
	return joined
}

// of returns a copy whose commands belong to a game, or with an empty id to all of them.
func (f *Family) of(game string) *Family {
	family := *f
	family.Commands, family.Pages, family.Parts = copiesIn(game, f.Commands), copiesIn(game, f.Pages), slices.Clone(f.Parts)
	for at := range family.Parts {
		family.Parts[at].game = game
	}
	return &family
}

func copiesIn(game string, declared []*Command) (copies []*Command) {
	for _, original := range declared {
		command := *original
		command.Game = game
		copies = append(copies, &command)
	}
	return copies
}

// In returns the command as a game has it, or nil if that game lacks it.
func (c *Command) In(game table.Game) *Command {
	if c.joins == nil {
		return c
	}
	return c.joins.in(game)
}

func (v variants) in(game table.Game) *Command {
	for _, id := range []string{game.ID(), ""} {
		if at := slices.IndexFunc(v, func(variant *Command) bool { return variant.Game == id }); at >= 0 {
			return v[at]
		}
	}
	return nil
}

func (v variants) use(game table.Game, option string) bool {
	variant := v.in(game)
	return variant != nil && variant.Option(option) != nil && (variant.Uses == nil || variant.Uses(game, option))
}

// join accepts whatever any variant would, and leaves the rest of the checking to the one that runs.
func (v variants) join() *Command {
	joined := &Command{
		Name: v[0].Name, Description: v[0].Description, Example: v[0].Example, Access: v[0].Access, Mode: v[0].Mode, joins: v,
	}
	joined.Uses = v.use
	for _, variant := range v {
		joined.Access = min(joined.Access, variant.Access)
		if variant.Mode != joined.Mode {
			joined.Mode = max(Edits, min(joined.Mode, variant.Mode))
		}
		for _, option := range variant.Options {
			if joined.Option(option.Name) == nil {
				joined.Options = append(joined.Options, v.joinOption(*option))
			}
		}
	}
	joined.Run = func(c *Context) (Reply, error) { return v.run(c, joined) }
	return joined
}

func (v variants) joinOption(joined Option) *Option {
	suggests := false
	for _, variant := range v {
		option := variant.Option(joined.Name)
		joined.Required = joined.Required && option != nil && option.Required
		if option == nil {
			continue
		}
		switch {
		case option.Type != joined.Type:
			joined.Type, joined.Max = Text, 0
		case option.Type == Text:
			joined.Max = max(joined.MaxLength(), option.MaxLength())
		default:
			joined.Min, joined.Max = min(joined.Min, option.Min), max(joined.Max, option.Max)
		}
		suggests = suggests || option.Suggest != nil || !slices.Equal(option.Choices, joined.Choices)
		if suggests {
			joined.Choices = nil
		}
		joined.Internal = joined.Internal && option.Internal
	}
	if suggests {
		joined.Suggest = func(c *Context, typed string) []string { return v.suggest(c, joined.Name, typed) }
	}
	return &joined
}

func (v variants) suggest(c *Context, name, typed string) []string {
	variant := v.in(c.Game)
	if variant == nil || variant.Option(name) == nil || c.allow(variant) != nil {
		return nil
	}
	option := variant.Option(name)
	if option.Suggest != nil {
		return option.Suggest(c, typed)
	}
	return Among(func(*Context) []string { return option.Choices })(c, typed)
}

func (v variants) run(c *Context, joined *Command) (Reply, error) {
	variant := v.in(c.Game)
	if variant == nil {
		return Reply{}, c.notInGame()
	}
	for at, arg := range c.Args {
		switch {
		case variant.Option(arg.Name) != nil:
		// The terminal gives text without a name to the first option, which this game may call something else.
		case arg.Name == joined.Options[0].Name && len(variant.Offered()) > 0:
			c.Args[at].Name = variant.Offered()[0].Name
		default:
			return Reply{}, refusal.Newf("In %s, /%s has no use for %s. For example: %s",
				c.Game.Title(), c.Command, arg.Name, variant.Example)
		}
	}
	if err := c.allow(variant); err != nil {
		return Reply{}, err
	}
	var err error
	c.Args, err = variant.readArgs(c.Args)
	if err != nil {
		return Reply{}, refusal.Newf("%v For example: %s", err, variant.Example)
	}
	c.Marks |= variant.Mode.marks()
	return variant.Run(c)
}

func (c *Context) notInGame() error {
	return refusal.Newf("/%s is not part of %s.", c.Command, c.Game.Title())
}
