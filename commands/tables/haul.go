package tables

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const (
	// mostHauls is how many rolls a campaign keeps, to be given later.
	mostHauls   = 50
	mostButtons = 5
)

// A Haul is the results of one command.
type Haul struct {
	Number  int64    `json:"number"`
	Channel string   `json:"channel"`
	Secret  bool     `json:"secret,omitempty"`
	Results []Result `json:"results"`
}

// A Result is a prize, with the name of whoever has been given it.
type Result struct {
	table.Prize
	GivenTo string `json:"given_to,omitempty"`
}

// Hauls are keyed by number.
var Hauls = storage.Kind[Haul]{Name: "haul"}

// Offer keeps what a character has found, and returns the GM's button that hands it to them.
func Offer(c *commands.Context, finder *table.Character, picks []table.Pick) commands.Button {
	haul := &Haul{}
	for _, pick := range picks {
		haul.add(c, pick)
	}
	haul.keep(c)
	return haul.button(finder.Name(), character.Ref(finder), 0)
}

func (h *Haul) add(c *commands.Context, pick table.Pick) {
	prize := table.RewardsOf(c.Game).Settle(pick, c.Dice)
	h.Results = append(h.Results, Result{Prize: prize})
}

// numbers lists the campaign's hauls, oldest first.
func numbers(c *commands.Context) (all []int64) {
	for _, heading := range Hauls.Headings(c.Tx) {
		if number, err := strconv.ParseInt(heading.Key, 10, 64); err == nil {
			all = append(all, number)
		}
	}
	slices.Sort(all)
	return all
}

// keep gives the haul a number that no other has had, even one that was undone.
func (h *Haul) keep(c *commands.Context) {
	kept := numbers(c)
	h.Number, h.Channel = max(c.Tx.NextNumber(), slices.Max(append(kept, 0))+1), c.Channel
	for _, old := range kept[:max(0, len(kept)+1-mostHauls)] {
		Hauls.Delete(c.Tx, commands.Key(old))
	}
	h.save(c)
}

func (h *Haul) save(c *commands.Context) { Hauls.Save(c.Tx, commands.Key(h.Number), h) }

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

func (h *Haul) data() commands.Data {
	var data haulData
	for _, r := range h.Results {
		data.Results = append(data.Results, resultData{strings.ToLower(r.Name), r.Count, r.Value, strings.ToLower(r.Subject), r.Amount, r.GivenTo})
	}
	data.resultData = data.Results[0]
	return commands.DataOf(data)
}

func (h *Haul) tell(chosen bool) commands.Reply {
	var lines []string
	for at, result := range h.Results {
		title, worth, how := result.Label(), table.Figure("%d silver", result.Value), result.Dice
		if len(h.Results) > 1 {
			title = fmt.Sprintf("%d. %s", at+1, title)
		}
		if worth != "" && result.Count > 1 {
			worth += " each"
		}
		if chosen {
			how = "looked up: " + how
		}
		lines = append(lines, commands.Dotted(markup.Bold(title), worth, markup.Clean(how)), markup.Clean(result.Summary))
	}
	reply := commands.Say(lines...)
	reply.Data = h.data()
	return reply
}

// offer adds the controls that give one result or, with 0, all that are left.
func (h *Haul) offer(c *commands.Context, reply *commands.Reply, result int) {
	takers := commands.Menu{Prompt: "GM: give to", Route: h.route(result, takerOption.Is(""))}
	roster := character.ByName(c)
	for _, heading := range roster {
		// The GM's own are not named in public.
		if each := character.Load(c, heading.Key); !each.NPC && each.Owner != "" {
			takers.Choices = append(takers.Choices, commands.Choice{Label: each.Name(), Value: character.Ref(each).Value})
		}
	}
	if len(takers.Choices) > mostButtons {
		reply.AddMenu(takers)
	} else {
		for _, taker := range takers.Choices {
			reply.Buttons = append(reply.Buttons, h.button(taker.Label, takerOption.Is(taker.Value), result))
		}
	}
	if result > 0 || len(h.Results) == 1 {
		return
	}
	single := commands.Menu{Prompt: "GM: give just one", Route: h.route(0, resultOption.Is(""))}
	for at, each := range h.Results {
		single.Choices = append(single.Choices, commands.Choice{Label: fmt.Sprintf("%d. %s", at+1, each.Label()), Value: strconv.Itoa(at + 1)})
	}
	reply.AddMenu(single)
}

func (h *Haul) button(name string, taker commands.Arg, result int) commands.Button {
	return commands.Button{Label: "Give to " + name, Route: h.route(result, taker)}
}

func (h *Haul) route(result int, last commands.Arg) commands.Route {
	args := []commands.Arg{haulOption.IsNumber(h.Number)}
	if result > 0 {
		args = append(args, resultOption.IsNumber(int64(result)))
	}
	return commands.To(tableName, append(args, last)...)
}
