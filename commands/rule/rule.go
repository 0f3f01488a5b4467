// Package rule is /rule and /campaign homebrew.
package rule

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

var Families = []*commands.Family{
	commands.Single(ruleCommand),
	{Name: "campaign", Commands: []*commands.Command{homebrewCommand}, Kinds: []storage.Stored{commands.HomebrewTexts}},
}

const (
	ruleName = "rule"
	// listLength keeps the longest table or list within one message.
	listLength = 3500
)

var (
	whatOption = &commands.Option{
		Name: "what", Description: "A rule, skill, spell, creature, title, item or table",
		Suggest: func(c *commands.Context, typed string) []string {
			r, err := open(c)
			if err != nil {
				return nil
			}
			return labels(r.like(typed))
		},
	}
	gameOption = &commands.Option{
		Name: "game", Description: "Whose rules, if not this campaign's", Suggest: commands.Among((*commands.Context).GameIDs),
	}
	publicOption = &commands.Option{Name: "public", Description: "Show the answer to the whole table", Type: commands.Flag}
)

var ruleCommand = &commands.Command{
	Name: ruleName, Description: "Look up a rule, skill, spell, creature, title, item or table", Example: "/rule what:fumble",
	Portable: true,
	Options:  []*commands.Option{whatOption, gameOption, publicOption}, Run: runRule,
}

func shelvesOf(game table.Game) ([]table.Listing, error) {
	shelves := game.Features().Shelves
	if len(shelves) == 0 {
		return nil, refusal.Newf("%s has no entries to look up or add to.", game.Title())
	}
	return shelves, nil
}

// open gives the caller a reader for the game that they mean, without what they must not see.
func open(c *commands.Context) (r reader, err error) {
	r.game, r.own = c.Game, c.Homebrew
	if c.Has(gameOption) {
		id, err := names.Match("game", c.Text(gameOption), c.GameIDs())
		if err != nil {
			return r, err
		}
		if id != c.Game.ID() {
			r.game, r.own = c.Catalog.Game(id), nil
		}
	}
	if !c.IsGM() || c.Flag(publicOption, false) {
		r.own.DropSecrets()
	}
	r.shelves, err = shelvesOf(r.game)
	return r, err
}

func runRule(c *commands.Context) (commands.Reply, error) {
	r, err := open(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if !c.Has(whatOption) {
		return r.contents(), nil
	}
	query := c.Text(whatOption)
	if reply, isKind := r.list(query); isKind {
		return reply, nil
	}
	found, sure := r.find(query)
	if len(found) == 0 {
		return commands.Reply{}, refusal.Newf("%s has nothing called \"%.60s\". Type /rule alone to see what there is.",
			r.game.Title(), query)
	}
	if !sure {
		reply := commands.Whisper(fmt.Sprintf("\"%s\" could be %s.", query, names.Or(labels(found))))
		reply.Data = commands.DataOf(matchesData{Matches: labels(found)})
		reply.AddMenu(r.menu("Which one?", labels(found)))
		return reply, nil
	}
	reply := r.answer(found[0])
	reply.Private = !c.Flag(publicOption, false)
	if namesakes := slices.DeleteFunc(found[1:], func(other card) bool { return other.folded != found[0].folded }); len(namesakes) > 0 {
		reply.Text += "\nAlso: " + names.Or(labels(namesakes))
		reply.AddMenu(r.menu("Others of that name", labels(namesakes)))
	}
	return reply, nil
}

type matchesData struct {
	Matches []string `json:"matches"`
}

func (r reader) menu(prompt string, values []string) commands.Menu {
	route := commands.To(ruleName, gameOption.Is(r.game.ID()), whatOption.Is(""))
	return commands.Menu{Prompt: prompt, Route: route, Choices: commands.ChoicesOf(values)}
}
