package sheet

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// LargestFetish is in points of Power.
const LargestFetish = 3

// A Fetish is an empty one, which takes only its own type of spirit (p. 39).
type Fetish struct {
	Type   string `json:"type" toml:"type"`
	Points int    `json:"points" toml:"points"`
}

func (f Fetish) String() string { return fmt.Sprintf("%s (%d-point)", f.Type, f.Points) }

// FetishHolds is the most Power that a fetish of so many points holds for a user of some Power (p. 39).
func FetishHolds(points, user int) int { return user * (points + 1) / 2 }

// FetishHolds is the most Power that a fetish of so many points holds for this character.
func (s *Sheet) FetishHolds(points int) int {
	return FetishHolds(points, s.Characteristics[table.Power])
}

// FetishFor is the least fetish that holds a spirit of this Power for the character, or else the largest.
func (s *Sheet) FetishFor(power int) int {
	points := 1
	for points < LargestFetish && s.FetishHolds(points) < power {
		points++
	}
	return points
}

func (s *Sheet) tidyFetishes() error {
	for at, fetish := range s.Fetishes {
		kind, err := kinds.Shelf.Match(s.Homebrew, "type of spirit", fetish.Type)
		if err != nil {
			return err
		}
		if fetish.Points < 0 || fetish.Points > LargestFetish {
			return refusal.Newf("A fetish has 1, 2 or 3 points, not %d.", fetish.Points)
		}
		s.Fetishes[at] = Fetish{Type: kind.Name, Points: cmp.Or(fetish.Points, 1)}
	}
	return nil
}
