package skills

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// Aspects that draw a whole roll again.
const (
	// Tries keeps the best of so many (p. 13).
	Tries table.Aspect = "tries"
	// OneMore draws once more than the others call for, and keeps the best (p. 128).
	OneMore table.Aspect = "one more roll"
	// SecondTry keeps the better of two, if the first fails (p. 69).
	SecondTry table.Aspect = "second try"
	// Blur keeps the worse of two, unless the first is a critical or better (p. 90).
	Blur table.Aspect = "blur"
)

// repeat draws as often as the modifiers call for. Each rule repeats all that comes before it, and so Blur has the last word.
func repeat(modifiers table.Modifiers, once func() table.Roll) table.Roll {
	roll := twice(modifiers, once)
	if rule, has := modifiers.Find(Tries); has {
		roll = bestOf(rule, roll)
	}
	if rule, has := modifiers.Find(OneMore); has {
		roll = onceMore(rule, roll, once)
	}
	if rule, has := modifiers.Find(SecondTry); has {
		roll = againBelow(table.Success, rule, roll, isBetter)
	}
	if rule, has := modifiers.Find(Blur); has {
		roll = againBelow(table.Critical, rule, roll, func(a, b table.Roll) bool { return isBetter(b, a) })
	}
	return roll()
}

func isBetter(a, b table.Roll) bool { return a.Compare(b) > 0 }

func twice(modifiers table.Modifiers, once func() table.Roll) func() table.Roll {
	return func() table.Roll {
		kept, other, rule := table.Twice(modifiers, once, isBetter)
		if rule == nil {
			return kept
		}
		return beside(kept, string(rule.Aspect), rule.Name, other)
	}
}

// mostTries bounds what a campaign's own effect can ask for.
const mostTries = 10

func bestOf(rule table.Modifier, once func() table.Roll) func() table.Roll {
	return func() table.Roll {
		rolls := make([]table.Roll, min(max(2, rule.Amount), mostTries))
		for i := range rolls {
			rolls[i] = once()
		}
		at := table.Best(rolls)
		return beside(rolls[at], fmt.Sprint("best of ", len(rolls)), rule.Name, slices.Concat(rolls[:at], rolls[at+1:])...)
	}
}

func onceMore(rule table.Modifier, usual, once func() table.Roll) func() table.Roll {
	return func() table.Roll {
		kept, other := usual(), once()
		if isBetter(other, kept) {
			kept, other = other, kept
		}
		return beside(kept, string(rule.Aspect), rule.Name, other)
	}
}

func againBelow(enough table.Level, rule table.Modifier, once func() table.Roll, replaces func(second, first table.Roll) bool) func() table.Roll {
	return func() table.Roll {
		kept := once()
		if kept.Level >= enough {
			return kept
		}
		other := once()
		if replaces(other, kept) {
			kept, other = other, kept
		}
		return beside(kept, "rolled again", rule.Name, other)
	}
}

// beside tells of the rolls that did not count.
func beside(kept table.Roll, how, why string, others ...table.Roll) table.Roll {
	words := make([]string, len(others))
	for i, other := range others {
		words[i] = fmt.Sprintf("a %s on %d", other.Level, other.Faces[0])
	}
	label := "the other"
	if len(others) > 1 {
		label += "s"
	}
	kept.Remarks = append(kept.Remarks, fmt.Sprintf("%s (%s), %s %s", how, why, label, strings.Join(words, " and ")))
	return kept
}
