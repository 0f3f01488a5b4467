package table

import (
	"slices"
	"strings"
)

// Incoming marks a roll that someone else makes against the bearer, and the modifiers that act on such rolls alone.
const Incoming = "incoming"

// Obscured changes the skill of whoever opposes its bearer with one that it is on.
const Obscured Aspect = "obscured"

// A Modifier is one named change to a roll, a blow or a round.
type Modifier struct {
	// Name is its effect's, where it has none of its own.
	Name   string `json:"name,omitempty" toml:"name,omitempty"`
	Aspect Aspect `json:"aspect" toml:"aspect"`
	Amount int    `json:"amount,omitempty" toml:"amount,omitempty"`
	// On limits it to what has one of these tags, and Except to what has none. "spear+attack" needs both tags.
	On     []string `json:"on,omitempty" toml:"on,omitempty"`
	Except []string `json:"except,omitempty" toml:"except,omitempty"`
	// Incoming makes it act on rolls against the bearer, instead of the bearer's own.
	Incoming bool `json:"incoming,omitempty" toml:"incoming,omitempty"`
	// BySpell is set as it is gathered from the effect of a spell.
	BySpell bool `json:"-" toml:"-"`
	// Cancels names the penalties that an Offset works against.
	Cancels []string `json:"cancels,omitempty" toml:"cancels,omitempty"`
}

// Bears reports whether the modifier applies to something with these tags.
func (m Modifier) Bears(tags []string) bool {
	return (len(m.On) == 0 || matchesAny(m.On, tags)) && m.Incoming == slices.Contains(tags, Incoming) && !matchesAny(m.Except, tags)
}

func matchesAny(patterns, tags []string) bool {
	return len(tags) > 0 && slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, tags) })
}

func matches(pattern string, tags []string) bool {
	for more := true; more; {
		var part string
		part, pattern, more = strings.Cut(pattern, "+")
		if !hasTag(tags, part) {
			return false
		}
	}
	return true
}

// hasTag compares lengths first, because a forecast asks thousands of times a fight.
func hasTag(tags []string, tag string) bool {
	return slices.ContainsFunc(tags, func(other string) bool { return len(other) == len(tag) && strings.EqualFold(other, tag) })
}

// Modifiers are all that bear on one roll.
type Modifiers []Modifier

func (m Modifiers) Sum(aspect Aspect) int {
	sum := 0
	for _, modifier := range m {
		if modifier.Aspect == aspect {
			sum += modifier.Amount
		}
	}
	return sum
}

func (m Modifiers) Of(aspect Aspect) (kept Modifiers) {
	for _, modifier := range m {
		if modifier.Aspect == aspect {
			kept = append(kept, modifier)
		}
	}
	return kept
}

// Find returns the greatest of an aspect.
func (m Modifiers) Find(aspect Aspect) (greatest Modifier, found bool) {
	for _, modifier := range m {
		if modifier.Aspect == aspect && (!found || modifier.Amount > greatest.Amount) {
			greatest, found = modifier, true
		}
	}
	return greatest, found
}

func (m Modifiers) Has(aspect Aspect) bool {
	_, found := m.Find(aspect)
	return found
}

// With adds a modifier, unless it is nothing.
func (m Modifiers) With(aspect Aspect, name string, amount int) Modifiers {
	if amount == 0 {
		return m
	}
	return append(slices.Clip(m), Modifier{Name: name, Amount: amount, Aspect: aspect})
}

// offset adds a term for what each Offset wins back. No penalty is won back twice.
func (m Modifiers) offset() Modifiers {
	var cancelled []int
	for _, offset := range m.Of(Offset) {
		won := 0
		for at, penalty := range m {
			if penalty.Aspect == OnSkill && penalty.Amount < 0 && hasTag(offset.Cancels, penalty.Name) && !slices.Contains(cancelled, at) {
				won, cancelled = won-penalty.Amount, append(cancelled, at)
			}
		}
		m = m.With(OnSkill, offset.Name, min(won, offset.Amount))
	}
	return m
}

// Twice draws once, or twice for BestOfTwo or WorstOfTwo, which cancel out.
// It returns the result that counts and, after two draws, the other and the modifier that chose.
func Twice[T any](m Modifiers, draw func() T, isBetter func(a, b T) bool) (kept, other T, reason *Modifier) {
	best, hasBest := m.Find(BestOfTwo)
	worst, hasWorst := m.Find(WorstOfTwo)
	kept = draw()
	if hasBest == hasWorst {
		return kept, other, nil
	}
	other, reason = draw(), new(best)
	if hasWorst {
		*reason = worst
	}
	if (hasBest && isBetter(other, kept)) || (hasWorst && isBetter(kept, other)) {
		kept, other = other, kept
	}
	return kept, other, reason
}
