package politics

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// maxBacking is the most that a patron's standing adds (pp. 118, 125).
const maxBacking = 6

// Clout lists the terms of a character's clout, before any skill is rolled (p. 109).
func Clout(who *table.Combatant, pool Pool, among Circle) table.Modifiers {
	s, d := sheet.Of(who), Dealing{With: pool.With, Among: among}
	terms := table.Modifiers{}.With(OnClout, string(OnStatus), Status(s, d).Sum(OnStatus))
	own := bearing(s, d, OnInfluence).Sum(OnInfluence)
	rate, borrowed := perPoint, 0
	for _, each := range pool.shares(who) {
		switch {
		case each.owner != who:
			borrowed = each.held()
		case !forsworn(s, Dealing{With: each.with, Among: among}):
			own += each.held()
		}
	}
	if pool.Combined != "" {
		own += borrowed
		rate, borrowed = perBorrowed, 0
	}
	terms = terms.With(OnClout, fmt.Sprintf("influence %d", own), own/rate)
	terms = terms.With(OnClout, fmt.Sprintf("borrowed influence %d", borrowed), borrowed/perBorrowed)
	for _, title := range Holdings(s) {
		if title.Backed && !title.isOf(pool.With) {
			terms = terms.With(OnClout, title.Written, min(maxBacking, s.Tenure(title.Written).Backing/2))
		}
	}
	return slices.Concat(terms, bearing(s, d, OnClout))
}

// forsworn reports whether a champion has given up the clout of a tie, as they must with all but their cult (p. 117).
func forsworn(s *sheet.Sheet, d Dealing) bool {
	return slices.ContainsFunc(Holdings(s), func(title Holding) bool {
		return title.Name == sheet.Champion && !slices.Contains(d.tags(s, title.Held), string(OwnCult))
	})
}
