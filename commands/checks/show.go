package checks

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/roster"
)

var pageOption = &commands.Option{Name: "page", Description: "Which page of a long list of skills", Type: commands.Number, Min: 1, Max: 100}

var showCommand = &commands.Command{
	Name: banking.ShowName, Description: "See a character's checks, and choose where they go", Example: "/checks show",
	Options: []*commands.Option{roster.Option, pageOption}, Access: commands.Players, Run: runShow,
}

type showData struct {
	Unspent int      `json:"unspent"`
	Chosen  []string `json:"chosen"`
	Earned  []string `json:"earned"`
	// Granted can be rolled now, and Queued in later sessions.
	Granted []string `json:"granted"`
	Queued  []string `json:"queued"`
	// Chances are those of gaining: for each legal choice, and for what is Ready to roll.
	Chances    map[string]float64 `json:"chances"`
	Ready      map[string]float64 `json:"ready"`
	Used       []string           `json:"used"`
	Suggested  []string           `json:"suggested"`
	Companions map[string]int     `json:"companions"`
	Points     map[string]int     `json:"points"`
	Owed       int                `json:"owed"`
}

func runShow(c *commands.Context) (commands.Reply, error) {
	holder, err := open(c)
	if err != nil {
		return commands.Reply{}, err
	}
	return holder.panel(""), nil
}
