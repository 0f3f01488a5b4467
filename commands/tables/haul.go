package tables

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

type haulData struct {
	// The first result is also given by itself.
	resultData
	Results []resultData `json:"results"`
}

type resultData struct {
	Name    string `json:"name"`
	Count   int    `json:"count"`
	Value   int    `json:"value"`
	Subject string `json:"subject,omitempty"`
	Amount  int    `json:"amount,omitempty"`
	GivenTo string `json:"given_to,omitempty"`
}

// shown is a result as the haul's readers may know it. Only the GM reads a secret haul.
func shown(h *loot.Haul, at int) loot.Result {
	result := h.Results[at]
	if !h.Secret {
		result.Prize = result.Shown()
	}
	return result
}

func dataOf(h *loot.Haul) commands.Data {
	var data haulData
	for at := range h.Results {
		r := shown(h, at)
		data.Results = append(data.Results, resultData{
			Name: strings.ToLower(r.Name), Count: r.Count, Value: r.Value,
			Subject: strings.ToLower(r.Subject), Amount: r.Amount, GivenTo: r.GivenTo,
		})
	}
	data.resultData = data.Results[0]
	return commands.DataOf(data)
}

func tell(c *commands.Context, h *loot.Haul, chosen bool) commands.Reply {
	var lines []string
	for at := range h.Results {
		result := shown(h, at)
		title, worth, how := result.Label(), loot.Worth(c, result.Value), result.Dice
		if len(h.Results) > 1 {
			title = fmt.Sprintf("%d. %s", at+1, title)
		}
		if worth != "" && result.Count > 1 {
			worth += " each"
		}
		if chosen {
			how = "looked up: " + how
		}
		lines = append(lines, prose.Dotted(markup.Bold(title), worth, markup.Clean(how)), markup.Clean(result.Summary))
		if look := result.Seems; look != nil {
			lines = append(lines, markup.Clean(prose.Dotted("Until you identify it, it seems: "+look.Name, look.Summary)))
		}
	}
	reply := commands.Say(lines...)
	reply.Data = dataOf(h)
	return reply
}

// describeTruths words what the results of an open haul truly are, where they seem otherwise.
func describeTruths(h *loot.Haul) string {
	var lines []string
	for _, result := range h.Results {
		if result.Seems != nil {
			lines = append(lines, markup.Clean(loot.Describe(result.Prize)))
		}
	}
	return commands.Lines(lines...)
}
