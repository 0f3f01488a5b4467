package tables

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/loot"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// mostHauls is how many of each person's rolls a campaign keeps, to be given later.
const mostHauls = 50

// A Haul is the results of one command.
type Haul struct {
	Number  int64    `json:"number"`
	Channel string   `json:"channel"`
	Secret  bool     `json:"secret,omitempty"`
	Results []Result `json:"results"`
	// By is who rolled.
	By table.UserID `json:"by,omitempty"`
}

// A Result is a prize, with the name of whoever has been given it.
type Result struct {
	table.Prize
	GivenTo string `json:"given_to,omitempty"`
}

// Hauls are keyed by number.
var Hauls = storage.Kind[Haul]{Name: "haul"}

// Check refuses a haul from outside that no roll could have made.
func (h *Haul) Check() error {
	for _, result := range h.Results {
		if err := result.Check(); err != nil {
			return err
		}
	}
	return nil
}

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
	prize := c.Game.SettlePrize(pick, c.Dice)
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
	h.By = c.User
	own := slices.DeleteFunc(kept, func(number int64) bool {
		var other Haul
		return Hauls.Peek(c.Tx, commands.Key(number), &other) && other.By != h.By
	})
	for _, old := range own[:max(0, len(own)+1-mostHauls)] {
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

// shown is a result as the haul's readers may know it. Only the GM reads a secret haul.
func (h *Haul) shown(at int) Result {
	result := h.Results[at]
	if !h.Secret {
		result.Prize = result.Shown()
	}
	return result
}

func (h *Haul) data() commands.Data {
	var data haulData
	for at := range h.Results {
		r := h.shown(at)
		data.Results = append(data.Results, resultData{strings.ToLower(r.Name), r.Count, r.Value, strings.ToLower(r.Subject), r.Amount, r.GivenTo})
	}
	data.resultData = data.Results[0]
	return commands.DataOf(data)
}

func (h *Haul) tell(chosen bool) commands.Reply {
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
func (h *Haul) truths() string {
	var lines []string
	for _, result := range h.Results {
		if result.Seems != nil {
			lines = append(lines, markup.Clean(loot.Describe(result.Prize)))
		}
	}
	return commands.Lines(lines...)
}
