package theism

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
)

// Restore regains spent spells of any deity with no roll, the largest first, up to so many points.
// It passes over those that are not wanted.
func Restore(s *sheet.Sheet, points int, wanted func(sheet.DivineSpell) bool) (regained []string) {
	for {
		places := slices.DeleteFunc(Regainable(s, ""), func(at int) bool { return s.CostOf(s.Spells[at]) > points || !wanted(s.Spells[at]) })
		if len(places) == 0 {
			return regained
		}
		at := slices.MaxFunc(places, func(a, b int) int { return s.CostOf(s.Spells[a]) - s.CostOf(s.Spells[b]) })
		points -= s.CostOf(s.Spells[at])
		regained = append(regained, restore(s, at))
	}
}
