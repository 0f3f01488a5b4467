package skills

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// Aspects that draw a whole roll again.
const (
	// Tries keeps the best of so many (p. 13).
	Tries table.Aspect = "tries"
	// OneMore draws once more than the others call for, and keeps the best (p. 128).
	OneMore table.Aspect = "one more roll"
	// SecondTry keeps the better of two, if the first fails, and warns of a fumble (p. 69).
	SecondTry table.Aspect = "second try"
	// Blur keeps the worse of two, unless the first is a critical or better (p. 90).
	Blur table.Aspect = "blur"
	// FumbleStands keeps a fumble among the best of two, if the other die is in the lower half (p. 125).
	FumbleStands table.Aspect = "fumble stands"
)

func repeats(modifier table.Modifier) bool {
	return slices.Contains([]table.Aspect{table.BestOfTwo, table.WorstOfTwo, Tries, OneMore, SecondTry, Blur}, modifier.Aspect)
}

// A drawing is a whole roll, about to be drawn.
type drawing func(dice.Source) table.Roll

// staged keeps the exact odds of a repeated roll from multiplying out.
func (d drawing) staged() drawing {
	return (&dice.Stage[table.Roll, table.Gist]{Draw: d, Key: table.Roll.Gist}).From
}

// repeat draws as often as the modifiers call for. Each rule repeats all that comes before it, and so Blur has the last word.
func repeat(attempt table.Attempt, begun table.Roll) drawing {
	once := drawing(func(source dice.Source) table.Roll { return draw(attempt, begun, source) }).staged()
	roll := twice(begun.Modifiers, once, sidesFor(attempt.Difficulty))
	if rule, has := begun.Modifiers.Find(Tries); has {
		roll = bestOf(rule, roll.staged())
	}
	if rule, has := begun.Modifiers.Find(OneMore); has {
		roll = onceMore(rule, roll.staged(), once)
	}
	if rule, has := begun.Modifiers.Find(SecondTry); has {
		roll = forewarned(againBelow(table.Success, rule, roll.staged(), isBetter))
	}
	if rule, has := begun.Modifiers.Find(Blur); has {
		roll = againBelow(table.Critical, rule, roll.staged(), func(a, b table.Roll) bool { return isBetter(b, a) })
	}
	return roll.staged()
}

func isBetter(a, b table.Roll) bool { return a.Compare(b) > 0 }

func twice(modifiers table.Modifiers, once drawing, sides int) drawing {
	return func(source dice.Source) table.Roll {
		kept, other, rule := table.Twice(modifiers, func() table.Roll { return once(source) }, isBetter)
		if rule == nil {
			return kept
		}
		if other.Level == table.Fumble && kept.Faces[0] <= sides/2 && modifiers.Has(FumbleStands) {
			return beside(other, string(FumbleStands), rule.Name, kept)
		}
		return beside(kept, string(rule.Aspect), rule.Name, other)
	}
}

// maxTries bounds what a campaign's own effect can ask for.
const maxTries = 10

func bestOf(rule table.Modifier, once drawing) drawing {
	tries := series(min(max(2, rule.Amount), maxTries), once)
	return func(source dice.Source) table.Roll {
		rolls := tries(source)
		at := table.Best(rolls)
		return beside(rolls[at], fmt.Sprint("best of ", len(rolls)), rule.Name, slices.Concat(rolls[:at], rolls[at+1:])...)
	}
}

// series draws several rolls in order, of which only the best will matter.
func series(count int, once drawing) func(dice.Source) []table.Roll {
	if count == 0 {
		return func(dice.Source) []table.Roll { return nil }
	}
	earlier := series(count-1, once)
	return (&dice.Stage[[]table.Roll, table.Gist]{
		Draw: func(source dice.Source) []table.Roll { return append(slices.Clip(earlier(source)), once(source)) },
		Key:  func(rolls []table.Roll) table.Gist { return rolls[table.Best(rolls)].Gist() },
	}).From
}

func onceMore(rule table.Modifier, usual, once drawing) drawing {
	return func(source dice.Source) table.Roll {
		kept, other := usual(source), once(source)
		if isBetter(other, kept) {
			kept, other = other, kept
		}
		return beside(kept, string(rule.Aspect), rule.Name, other)
	}
}

func againBelow(enough table.Level, rule table.Modifier, once drawing, replaces func(second, first table.Roll) bool) drawing {
	return func(source dice.Source) table.Roll {
		kept := once(source)
		if kept.Level >= enough {
			return kept
		}
		other := once(source)
		if replaces(other, kept) {
			kept, other = other, kept
		}
		return beside(kept, "rolled again", rule.Name, other)
	}
}

// forewarned makes a plain failure of a fumble.
func forewarned(once drawing) drawing {
	return func(source dice.Source) table.Roll {
		roll := once(source)
		if roll.Level == table.Fumble {
			roll.Level, roll.Remarks = table.Failure, append(roll.Remarks, "warned of the fumble")
		}
		return roll
	}
}

// beside tells of the rolls that did not count.
func beside(kept table.Roll, how, why string, others ...table.Roll) table.Roll {
	words := prose.Each(others, func(other table.Roll) string { return fmt.Sprintf("a %s on %d", other.Level, other.Faces[0]) })
	label := "the other" + prose.If(len(others) > 1, "s")
	kept.Remarks = append(kept.Remarks, fmt.Sprintf("%s (%s), %s %s", how, why, label, strings.Join(words, " and ")))
	return kept
}
