package loot

import (
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// MaxHauls is how many of each person's rolls a campaign keeps, to be given later.
const MaxHauls = 50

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
var Hauls = storage.Kind[Haul]{Name: "haul", Check: (*Haul).Check}

// Add settles what a pick leaves open, and makes it the next result.
func (h *Haul) Add(c *commands.Context, pick table.Pick) {
	prize := table.RewardsOf(c.Game).SettlePrize(pick, c.Dice)
	h.Results = append(h.Results, Result{Prize: prize})
}

// Numbers lists the campaign's hauls, oldest first.
func Numbers(c *commands.Context) (all []int64) {
	for _, heading := range Hauls.Headings(c.Tx) {
		if number, err := strconv.ParseInt(heading.Key, 10, 64); err == nil {
			all = append(all, number)
		}
	}
	slices.Sort(all)
	return all
}

// Keep gives the haul a number that no other has had, even one that was undone.
func (h *Haul) Keep(c *commands.Context) {
	kept := Numbers(c)
	h.Number, h.Channel = max(c.Tx.NextNumber(), slices.Max(append(kept, 0))+1), c.Channel
	h.By = c.User
	own := slices.DeleteFunc(kept, func(number int64) bool {
		var other Haul
		return Hauls.Peek(c.Tx, commands.Key(number), &other) && other.By != h.By
	})
	for _, old := range own[:max(0, len(own)+1-MaxHauls)] {
		Hauls.Delete(c.Tx, commands.Key(old))
	}
	h.Save(c)
}

// Save stores a haul that has its number.
func (h *Haul) Save(c *commands.Context) { Hauls.Save(c.Tx, commands.Key(h.Number), h) }

// Check refuses a haul from outside that no roll could have made.
func (h *Haul) Check() error {
	for _, result := range h.Results {
		if err := result.Check(); err != nil {
			return err
		}
	}
	return nil
}
