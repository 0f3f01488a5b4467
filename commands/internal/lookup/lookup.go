package lookup

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// The commands that explain a hit, and the options that they take it by.
const (
	HelpName    = "help"
	HelpOption  = "command"
	RuleName    = "rule"
	RuleOption  = "what"
	GameOption  = "game"
	summaryRoom = 110
)

// How much each of the two that ask favors commands over rules.
const (
	ForHelp = 1.8
	ForRule = 0.7
)

// A Hit is a rule or a command that answers a question.
type Hit struct {
	// Label is what /rule or /help takes: "Hide (skill)", "/combat add".
	Label             string
	IsCommand, IsRule bool
	summary           string
	score             float64
}

// Search lists what answers a question, best first. Own must hold only what the asker may read.
func Search(catalog *commands.Catalog, game table.Game, own *table.Homebrew, question string, favor float64) []Hit {
	return rank(pagesOf(catalog, game, own), question, favor)
}

// Matches is the data of an answer that is several things.
type Matches struct {
	Matches []string `json:"matches"`
}

// Answer lists some hits in private, with menus that lead on to each.
func Answer(game table.Game, question string, hits []Hit) commands.Reply {
	lines := []string{fmt.Sprintf("For \"%s\", best first:", markup.Headline(question, summaryRoom))}
	for _, hit := range hits {
		label := markup.Bold(hit.Label)
		if hit.IsCommand {
			label = markup.Code(hit.Label)
		}
		lines = append(lines, prose.Dotted(label, markup.Headline(hit.summary, summaryRoom)))
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(Matches{Matches: Labels(hits)})
	reply.AddMenu(RuleMenu(game, "Read a rule", Labels(table.Filter(hits, func(hit Hit) bool { return !hit.IsCommand }))))
	reply.AddMenu(HelpMenu(Labels(table.Filter(hits, func(hit Hit) bool { return hit.IsCommand }))))
	return reply
}

// Labels lists the labels of some hits.
func Labels(hits []Hit) []string { return prose.Each(hits, func(hit Hit) string { return hit.Label }) }

// RuleMenu looks up the label that is picked.
func RuleMenu(game table.Game, prompt string, labels []string) commands.Menu {
	route := commands.To(RuleName, commands.Arg{Name: GameOption, Value: game.ID()}).Picking(RuleOption)
	return commands.Menu{Prompt: prompt, Route: route, Choices: commands.ChoicesOf(labels)}
}

// HelpMenu explains the command that is picked. Each label has its slash.
func HelpMenu(labels []string) commands.Menu {
	menu := commands.Menu{Prompt: "Explain a command", Route: commands.To(HelpName).Picking(HelpOption)}
	for _, label := range labels {
		menu.Choices = append(menu.Choices, commands.Choice{Label: label, Value: strings.TrimPrefix(label, "/")})
	}
	return menu
}
