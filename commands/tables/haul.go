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
func (h *handout) shown(at int) loot.Result {
	result := h.Results[at]
	if !h.Secret {
		result.Prize = result.Shown()
	}
	return result
}

func (h *handout) data() commands.Data {
	var data haulData
	for at := range h.Results {
		r := h.shown(at)
		data.Results = append(data.Results, resultData{strings.ToLower(r.Name), r.Count, r.Value, strings.ToLower(r.Subject), r.Amount, r.GivenTo})
	}
	data.resultData = data.Results[0]
	return commands.DataOf(data)
}

func (h *handout) tell(chosen bool) commands.Reply {
	var lines []string
	for at := range h.Results {
		result := h.shown(at)
		title, worth, how := result.Label(), prose.Optional("%d silver", result.Value), result.Dice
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
	reply.Data = h.data()
	return reply
}

// truths words what the results of an open haul truly are, where they seem otherwise.
func (h *handout) truths() string {
	var lines []string
	for _, result := range h.Results {
		if result.Seems != nil {
			lines = append(lines, markup.Clean(loot.Describe(result.Prize)))
		}
	}
	return commands.Lines(lines...)
}

// A handout is a haul as /table tells it and gives it away.
type handout struct{ loot.Haul }
