package politics

import (
	"slices"

	"lawspeaker/rules/firesword/advancement"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Aims lists the titles that a character does not hold, but for the secret ones.
func Aims(s *sheet.Sheet) (aims []table.Entry) {
	for _, title := range titles.Shelf.All(s.Homebrew) {
		if !title.IsSecret() && !s.Holds("", title.Name) {
			aims = append(aims, title.Entry)
		}
	}
	return aims
}

// Toward lists the skills that are the shortest way to a title's requirements.
func Toward(s *sheet.Sheet, aim string) []string {
	return candidate{Sheet: s}.toward(aim, nil)
}

// toward adds to the skills that are wanted already, and counts on them where it can.
func (c candidate) toward(aim string, wanted []string) []string {
	title, listed := titles.Shelf.Get(c.Homebrew, aim)
	if !listed || title.IsSecret() || c.depth > maxDepth || c.Holds("", title.Name) {
		return wanted
	}
	c.title = Holding{Held: titles.Held{Title: title}}
	c.title.Of = deityOf(c.Sheet, c.title.Held)
	// A title lists its widest need first, which the skills for the narrower ones help to meet.
	for _, need := range slices.Backward(title.Needs) {
		isMet := func(test titles.Test) bool {
			_, passed := c.try(test)
			return passed
		}
		if !isMet(need.Test) && !slices.ContainsFunc(need.Or, isMet) {
			wanted = c.towardTest(need.Test, wanted)
		}
	}
	return wanted
}

func (c candidate) towardTest(test titles.Test, wanted []string) []string {
	if test.Level > 0 {
		return c.towardSkills(test, wanted)
	}
	if test.CultLore > 0 && c.title.Of != "" {
		return including(wanted, c.CultLore(c.title.Of))
	}
	c.depth++
	for _, other := range append([]string{test.FitFor}, test.Titles...) {
		wanted = c.toward(other, wanted)
	}
	return wanted
}

// towardSkills takes the best of the skills that count, and after those any that the test names and the character lacks.
func (c candidate) towardSkills(test titles.Test, wanted []string) []string {
	counting := table.Filter(c.SkillsByLevel(), func(skill string) bool { return c.counts(test, skill) })
	for _, name := range test.Skills {
		if skill, listed := skills.Shelf.Get(c.Homebrew, name); listed && skill.Speciality == "" && !skill.IsSecret() {
			counting = including(counting, skill.Name)
		}
	}
	isCovered := func(skill string) bool { return c.Skills[skill] >= test.Level || slices.Contains(wanted, skill) }
	lacking := max(1, test.Count) - len(table.Filter(counting, isCovered))
	others := slices.DeleteFunc(counting, isCovered)
	return append(wanted, others[:min(max(0, lacking), len(others))]...)
}

// counts reports whether a skill is one of those that a test asks about.
func (c candidate) counts(test titles.Test, skill string) bool {
	focus := titles.Focus{Skills: test.Skills, Groups: test.Groups}
	return len(focus.Skills)+len(focus.Groups) == 0 || advancement.InFocus(c.Sheet, c.title.Held, focus, skill)
}

func including(list []string, skill string) []string {
	if slices.Contains(list, skill) {
		return list
	}
	return append(list, skill)
}
