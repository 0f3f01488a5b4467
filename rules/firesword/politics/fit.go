package politics

import "lawspeaker/rules/firesword/sheet"

// FitFor reports whether a character has all that a sheet can show for a title, in a deity's cult if it is a rank (p. 52).
// It returns what is left for the GM to judge.
func FitFor(s *sheet.Sheet, title, deity string) (judged []string, fit bool) {
	holding, err := FindTitle(s, title, "")
	if err != nil || (holding.Name == sheet.Champion && s.FormerChampion) {
		return nil, false
	}
	if holding.IsRank() {
		holding.Of = deity
	}
	review := holding.Review(s)
	return review.Judged, len(review.Met) > 0 && len(review.Lacks) == 0
}
