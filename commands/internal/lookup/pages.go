package lookup

import (
	"slices"
	"strings"
	"sync"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

// A question is more often about a rule, a skill or a command than about one spell or creature among hundreds.
const (
	priorOfRule    = 2.0
	priorOfSkill   = 1.7
	priorOfCommand = 1.7
	priorOfOther   = 1.0
)

// bookPages has each game's entries and commands, by its id.
var bookPages sync.Map

// pagesOf puts a campaign's own entries in the place of the book's.
func pagesOf(catalog *commands.Catalog, game table.Game, own *table.Homebrew) []*page {
	book, known := bookPages.Load(game.ID())
	if !known {
		entries := entryPages(homebrew.Book(game.Features().Shelves))
		book, _ = bookPages.LoadOrStore(game.ID(), slices.Concat(entries, commandPages(catalog, game)))
	}
	added := entryPages(homebrew.List(game.Features().Shelves, own))
	replaced := map[string]bool{}
	for _, p := range added {
		replaced[strings.ToLower(p.Label)] = true
	}
	return append(added, table.Filter(book.([]*page), func(p *page) bool { return !replaced[strings.ToLower(p.Label)] })...)
}

func entryPages(items []homebrew.Item) (pages []*page) {
	for _, item := range items {
		entry := item.Entry.Heading()
		p := &page{Hit: Hit{Label: item.Label(), summary: entry.Summary}, weights: map[string]float64{}, prior: priorOfOther}
		if topic, isRule := item.Entry.(table.Topic); isRule {
			p.IsRule, p.prior = true, priorOfRule
			p.index(strings.Join(topic.Points, " "), inDetails, false)
		}
		if item.Noun == "skill" {
			p.prior = priorOfSkill
		}
		for _, name := range append([]string{entry.Name}, entry.Also...) {
			p.index(name, inName, true)
		}
		for _, keyword := range entry.Keywords {
			p.index(keyword, inKeywords, true)
		}
		p.index(entry.Summary, inSummary, false)
		p.index(item.Noun+" "+entry.Judge, inDetails, false)
		pages = append(pages, p)
	}
	return pages
}

func commandPages(catalog *commands.Catalog, game table.Game) (pages []*page) {
	for _, family := range catalog.Families {
		for _, declared := range family.Commands {
			command := declared.In(game)
			if command == nil {
				continue
			}
			hit := Hit{Label: "/" + command.Name, IsCommand: true, summary: command.Description}
			p := &page{Hit: hit, weights: map[string]float64{}, prior: priorOfCommand}
			p.index(command.Name, inName, true)
			p.index(command.Description, inSummary, false)
			for _, option := range command.Offered() {
				p.index(option.Description+" "+strings.Join(option.Choices, " "), inDetails, false)
			}
			pages = append(pages, p)
		}
	}
	return pages
}
