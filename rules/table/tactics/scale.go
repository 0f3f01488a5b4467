package tactics

import "lawspeaker/rules/table"

// A Scale is what a point of each aspect is worth to a game's tactics. An aspect that has no amount counts once.
type Scale map[table.Aspect]float64

// Weigh adds up the modifiers that bear on something with these tags.
func (s Scale) Weigh(modifiers table.Modifiers, tags ...string) (worth float64) {
	for _, modifier := range modifiers {
		amount := float64(modifier.Amount)
		if amount == 0 {
			amount = 1
		}
		if modifier.Bears(tags) {
			worth += s[modifier.Aspect] * amount
		}
	}
	return worth
}

// Worths are what something would be worth for each benefit that it could bring.
type Worths [table.Strengthens + 1]float64

// Best is the benefit that it brings most of. It has none if it is worth nothing in a fight.
func (w Worths) Best() (best table.Benefit, worth float64) {
	for benefit := table.Protects; benefit <= table.Strengthens; benefit++ {
		if w[benefit] > worth {
			best, worth = benefit, w[benefit]
		}
	}
	return best, worth
}

// Share is the most of a full store of magic points that goes into one move: a third to prepare, and otherwise a half.
func Share(benefit table.Benefit, full int) int {
	if benefit == table.Protects || benefit == table.Strengthens {
		return (full + 2) / 3
	}
	return (full + 1) / 2
}
