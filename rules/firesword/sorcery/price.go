package sorcery

import (
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// An Order is the points that a caster puts into each manipulation (pp. 85-86).
type Order struct {
	// Intensity is paid for each of the Targets. Without any, it is paid once.
	Intensity, Targets              int
	Duration, Range, Area, Subtlety int
	// Ease is nil for the best.
	Ease *int
	// Ceremony is in hours, each of which adds 1 to the skill.
	Ceremony int
}

// A Quote is the price of an Order.
type Quote struct {
	Order Order `json:"-"`
	// Points are all manipulations but Ease. With Ease, they must not pass the Limit.
	Points int `json:"points"`
	Limit  int `json:"limit"`
	Ease   int `json:"ease"`
	// BestEase is the most that the limit allows and that still saves anything.
	BestEase int `json:"best_ease"`
	// Cost is in magic points.
	Cost int `json:"cost"`
}

// Price works out an order for a caster with this skill before Ceremony. It refuses one above the limit, and still quotes it.
func Price(order Order, skill int) (Quote, error) {
	points := order.Intensity*max(1, order.Targets) + order.Duration + order.Range + order.Area + order.Subtlety
	quote := Quote{Order: order, Points: points, Limit: skill + order.Ceremony}
	quote.BestEase = max(0, min(points/2, quote.Limit-points))
	if quote.Ease = quote.BestEase; order.Ease != nil {
		quote.Ease = *order.Ease
	}
	if quote.Cost = points - min(quote.Ease, points/2); points+quote.Ease > quote.Limit {
		return quote, refusal.Newf("That is %d points (%s), and the limit is the skill of %d. Ask for less, or add %d hours of ceremony.",
			points+quote.Ease, quote.terms(), quote.Limit, points+quote.Ease-quote.Limit)
	}
	return quote, nil
}

func (q Quote) String() string {
	text := fmt.Sprintf("%s · %d of at most %d points · %s", q.terms(), q.Points+q.Ease, q.Limit, MagicPoints(q.Cost))
	if best := q.Points - q.BestEase; best < q.Cost {
		text += fmt.Sprintf(" (%d with Ease %d)", best, q.BestEase)
	}
	return text
}

func (q Quote) terms() string {
	terms := []string{fmt.Sprintf("intensity %d", q.Order.Intensity)}
	if q.Order.Targets > 1 {
		terms[0] += fmt.Sprintf(" × %d targets", q.Order.Targets)
	}
	for _, term := range []struct {
		name   string
		points int
	}{{"duration", q.Order.Duration}, {"range", q.Order.Range}, {"area", q.Order.Area}, {"subtlety", q.Order.Subtlety}, {"Ease", q.Ease}} {
		if term.points > 0 {
			terms = append(terms, fmt.Sprintf("%s %d", term.name, term.points))
		}
	}
	return strings.Join(terms, " + ")
}

// MagicPoints words a number of them.
func MagicPoints(count int) string { return prose.Count(count, "magic point") }
