package sheet

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const MaxHoldings = 100

// Marks are notes on a holding.
const (
	NoFocus = "no focus"
	OneUse  = "one-use"
	// FromShaman is battle magic that was won from a spell spirit, and so has no cult's look.
	FromShaman = "spirit magic"
	// Often and Seldom are the spells that the option of POW × 6 and POW × 4 applies to.
	Often  = "common"
	Seldom = "uncommon"
)

// A Holding is the points that someone has of a spell. In a file it is a line: "Shield 3 (Humakt, 1 spent)".
type Holding struct {
	Name          string
	Points, Spent int
	// Cult is where a divine spell came from. Without one, it is the character's first that has the spell.
	Cult  string
	Marks []string
}

// Ready is the points that are not spent.
func (h Holding) Ready() int { return h.Points - h.Spent }

func (h Holding) Is(mark string) bool { return slices.Contains(h.Marks, mark) }

// Holdings are the spells of one book that someone, or something, has.
type Holdings []Holding

// Of returns the first holding of a spell, or nil.
func (h Holdings) Of(name string) *Holding {
	return table.First(h, func(held Holding) bool { return held.Name == name })
}

func (h Holdings) Names() []string {
	return prose.Each(h, func(held Holding) string { return held.Name })
}

func (h Holdings) Total() (points int) {
	for _, held := range h {
		points += held.Points
	}
	return points
}

// Ready adds up the unspent points of a spell.
func (h Holdings) Ready(name string) (points int) {
	for _, held := range h {
		if held.Name == name {
			points += held.Ready()
		}
	}
	return points
}

// Spend uses up so many points of a spell. Those that are one-use are gone, and with forGood so are any.
func (h *Holdings) Spend(name string, points int, forGood bool) {
	for at := range *h {
		if held := &(*h)[at]; held.Name == name {
			taken := min(points, held.Ready())
			points -= taken
			if forGood || held.Is(OneUse) {
				held.Points -= taken
			} else {
				held.Spent += taken
			}
		}
	}
	h.Drop(func(held Holding) bool { return held.Points == 0 })
}

func (h *Holdings) Drop(unwanted func(Holding) bool) {
	*h = slices.DeleteFunc(*h, unwanted)
	if len(*h) == 0 {
		*h = nil
	}
}

// Add puts the points with any of the same spell from the same cult.
func (h *Holdings) Add(more Holding) error {
	held := table.First(*h, func(held Holding) bool {
		return held.Name == more.Name && held.Cult == more.Cult && held.Is(OneUse) == more.Is(OneUse)
	})
	if held == nil {
		*h = append(*h, Holding{Name: more.Name, Cult: more.Cult, Marks: more.Marks})
		held = &(*h)[len(*h)-1]
	}
	held.Points, held.Spent = held.Points+more.Points, held.Spent+more.Spent
	if held.Points > spells.MaxPoints || len(*h) > MaxHoldings {
		return refusal.Newf("A list holds at most %d spells, of at most %d points each.", MaxHoldings, spells.MaxPoints)
	}
	return nil
}
