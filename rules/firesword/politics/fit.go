package politics

import "lawspeaker/rules/firesword/sheet"

// IsFitFor reports whether the sheet alone shows that a character could have a title, in a deity's cult if it is a rank (p. 52).
func IsFitFor(s *sheet.Sheet, title, deity string) bool {
	holding, err := FindTitle(s, title, "")
	if err != nil {
		return false
	}
	if holding.IsRank() {
		holding.Of = deity
	}
	review := holding.Review(s)
	return len(review.Met) > 0 && len(review.Lacks)+len(review.Judged) == 0
}
