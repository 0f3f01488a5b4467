package advancement

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
)

// InFocus reports whether a skill is one of some that matter to the holder of a title.
func InFocus(s *sheet.Sheet, title titles.Held, focus titles.Focus, skill string) bool {
	title.Focus = &focus
	return holder{s, title}.counts(skill)
}
