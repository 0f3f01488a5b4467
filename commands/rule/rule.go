// Package rule is /rule and /campaign homebrew.
package rule

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/lookup"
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
	// listLength keeps the longest table or list within one message.
	listLength = 3500
)

var (
	whatOption = &commands.Option{
		Name: lookup.RuleOption, Description: "A rule, skill, spell, creature, title, item or table, or a question",
		Suggest: func(c *commands.Context, typed string) []string {
			r, err := open(c)
			if err != nil {
				return nil
			}
			return labels(r.like(typed))
		},
	}
	gameOption = &commands.Option{
		Name: lookup.GameOption, Description: "Whose rules, if not this campaign's", Suggest: commands.Among((*commands.Context).GameIDs),
	}
	publicOption = &commands.Option{Name: "public", Description: "Show the answer to the whole table", Type: commands.Flag}
)

var ruleCommand = &commands.Command{
	Name: lookup.RuleName, Description: "Look up a rule, skill, spell, creature, title, item or table", Example: "/rule what:fumble",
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
	hits := lookup.Search(c.Catalog, r.game, r.own, query, lookup.ForRule)
	rule := ruleNamedIn(found, hits)
	switch {
	case len(found)+len(hits) == 0:
		return commands.Reply{}, refusal.Newf("%s has nothing called \"%.60s\". Type /rule alone to see what there is.",
			r.game.Title(), query)
	case len(found) == 0:
		return lookup.Answer(r.game, query, hits), nil
	case rule != nil && !names.Same(query, found[0].called):
		return r.answerAmong(c, *rule, table.Filter(found, func(other card) bool { return other.Item != rule.Item })), nil
	case !sure:
		reply := commands.Whisper(fmt.Sprintf("\"%s\" could be %s.", query, names.Or(labels(found))))
		reply.Data = commands.DataOf(lookup.Matches{Matches: labels(found)})
		reply.AddMenu(lookup.RuleMenu(r.game, "Which one?", labels(found)))
		return reply, nil
	}
	isOffered := func(other card) bool {
		return other.folded == found[0].folded || (rule != nil && other.Item == rule.Item)
	}
	return r.answerAmong(c, found[0], table.Filter(found[1:], isOffered)), nil
}

// ruleNamedIn returns the best hit, if it is a rule and among the entries whose names hold the query.
func ruleNamedIn(found []card, hits []lookup.Hit) *card {
	if len(hits) == 0 || !hits[0].IsRule {
		return nil
	}
	return table.First(found, func(each card) bool { return each.Label() == hits[0].Label })
}

// answerAmong gives one entry, and offers the others that might have been meant.
func (r reader) answerAmong(c *commands.Context, found card, others []card) commands.Reply {
	reply := r.answer(found)
	reply.Private = !c.Flag(publicOption, false)
	if len(others) > 0 {
		reply.Text += "\nAlso: " + names.Or(labels(others))
		reply.AddMenu(lookup.RuleMenu(r.game, "Others of that name", labels(others)))
	}
	return reply
}
