package politics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Review sorts a title's requirements by how a character stands with them.
type Review struct {
	Met   []string `json:"met"`
	Lacks []string `json:"lacks"`
	// Judged are for the GM, since no sheet shows them.
	Judged []string `json:"judged"`
	// Bearing is how the titles already held weigh for or against it.
	Bearing []string `json:"bearing,omitempty"`
}

// A candidate is a character under a title that they may yet get.
type candidate struct {
	*sheet.Sheet
	title Holding
	// depth counts the titles through which this one was reached.
	depth int
}

// maxDepth ends the review of two titles that each need fitness for the other.
const maxDepth = 2

// Review measures a character against a title's requirements.
func (h Holding) Review(s *sheet.Sheet) Review { return candidate{Sheet: s, title: h}.review() }

func (c candidate) review() Review {
	review := Review{Met: []string{}, Lacks: []string{}, Judged: []string{}}
	for _, need := range c.title.Needs {
		var asked []string
		list := &review.Judged
		for _, test := range append([]titles.Test{need.Test}, need.Or...) {
			words, passed := c.try(test)
			asked = append(asked, words)
			if passed {
				asked, list = []string{words}, &review.Met
				review.Judged = append(review.Judged, c.reviewFor(test.FitFor).Judged...)
				break
			}
			if test.Judged == "" {
				list = &review.Lacks
			}
		}
		*list = append(*list, strings.Join(asked, ", or "))
	}
	review.Judged = append([]string{}, names.Distinct(review.Judged)...)
	for _, held := range Holdings(c.Sheet) {
		devout := held.Name == sheet.Devotee || held.Name == sheet.Champion
		clashes := slices.Contains(c.title.Excludes, held.Name) || slices.Contains(held.LostBy, c.title.Name)
		if clashes || (devout && c.title.IsRank() && deityOf(c.Sheet, held.Held) != c.title.Of) {
			review.Lacks = append(review.Lacks, "to give up the title "+held.Written)
		}
		if held.Bearing != "" && held.Name != c.title.Name {
			review.Bearing = append(review.Bearing, held.Name+" "+held.Bearing)
		}
	}
	return review
}

// reviewFor measures the candidate against another title, if one is named, for which this one needs them to be fit.
func (c candidate) reviewFor(title string) Review {
	if title == "" || c.depth >= maxDepth {
		return Review{}
	}
	c.title.Title, _ = titles.Shelf.Get(c.Homebrew, title)
	c.depth++
	return c.review()
}

func (c candidate) try(test titles.Test) (words string, passed bool) {
	deity := deityOf(c.Sheet, c.title.Held)
	switch {
	case test.Level > 0:
		return c.trySkills(test)
	case test.CultLore > 0:
		lore := strings.TrimSuffix(c.CultLore(deity), " ()")
		return measured(fmt.Sprintf("%s %d", lore, test.CultLore), c.Skills[lore], test.CultLore)
	case test.DivineMagic > 0:
		return measured(fmt.Sprintf("%d points of the deity's magic", test.DivineMagic), c.DivinePoints(deity), test.DivineMagic)
	case test.Fame > 0:
		return measured(fmt.Sprintf("%d awarded fame", test.Fame), c.AwardedFame(), test.Fame)
	case test.Martial:
		return "to be an initiate of a combat cult", slices.ContainsFunc(c.Cults(), c.isMartial)
	case test.Favor:
		return "a favor owed by " + c.grantor(), c.hasTie(func(tie sheet.Tie) bool { return tie.Favors > 0 })
	case test.Close:
		isClose := func(tie sheet.Tie) bool { return tie.Relation != "" && tie.Relation != sheet.Client }
		return "to be a friend or client of " + c.grantor(), c.hasTie(isClose)
	case len(test.Titles) > 0 || test.FitFor != "":
		return c.tryTitles(test, deity)
	default:
		return test.Judged, false
	}
}

func (c candidate) isMartial(member sheet.Membership) bool {
	cult, _ := cults.Shelf.Get(c.Homebrew, member.Deity)
	return member.Initiated() && (len(cult.Skills) == 0 || isWarlike(cult))
}

func measured(words string, has, least int) (string, bool) {
	return fmt.Sprintf("%s (has %d)", words, has), has >= least
}

func (c candidate) grantor() string { return cmp.Or(c.title.Of, "whoever grants it") }

func (c candidate) hasTie(fits func(sheet.Tie) bool) bool {
	return slices.ContainsFunc(c.Ties, func(tie sheet.Tie) bool {
		return fits(tie) && (c.title.Of == "" || Dealing{With: tie.With}.involves(c.Sheet, c.title.Of))
	})
}

func (c candidate) trySkills(test titles.Test) (words string, passed bool) {
	count, best := 0, 0
	for skill, level := range c.Skills {
		if !c.counts(test, skill) {
			continue
		}
		best = max(best, level)
		if level >= test.Level {
			count++
		}
	}
	called := cmp.Or(test.Called, strings.Join(test.Skills, " or "), "skills")
	if test.Count > 1 {
		return measured(fmt.Sprintf("%d %s at %d", test.Count, called, test.Level), count, test.Count)
	}
	return measured(fmt.Sprintf("%s at %d", called, test.Level), best, test.Level)
}

func (c candidate) tryTitles(test titles.Test, deity string) (words string, passed bool) {
	passed = !slices.ContainsFunc(test.Titles, func(title string) bool { return !c.hasAtLeast(title, deity) })
	asked := slices.Clone(test.Titles)
	if passed && c.servesAnother(test.Titles) {
		return "to be " + strings.Join(asked, " and ") + " of " + c.title.Of + ", or of its head", false
	}
	if test.FitFor != "" {
		lacks := c.reviewFor(test.FitFor).Lacks
		fit := "fit for " + test.FitFor
		if len(lacks) > 0 && c.depth == 0 {
			fit += ", which needs " + strings.Join(lacks, " and ")
		}
		asked = append(asked, fit)
		passed = passed && c.depth < maxDepth && len(lacks) == 0
	}
	return "to be " + strings.Join(asked, " and "), passed
}

// servesAnother is true if a title with a patron needs another such, which is held only from someone else (p. 125).
func (c candidate) servesAnother(needed []string) bool {
	held := table.Filter(Holdings(c.Sheet), func(held Holding) bool { return held.Dependent && slices.Contains(needed, held.Name) })
	isOfPatron := func(held Holding) bool { return held.Of == "" || Dealing{With: held.Of}.involves(c.Sheet, c.title.Of) }
	return c.title.Backed && c.title.Of != "" && len(held) > 0 && !slices.ContainsFunc(held, isOfPatron)
}

// hasAtLeast lets any higher rank stand for adherent or initiate. Only a rank must be in the cult of another rank.
func (c candidate) hasAtLeast(title, deity string) bool {
	if !c.title.IsRank() {
		deity = ""
	}
	if title == sheet.Adherent || title == sheet.Initiate {
		return slices.Index(sheet.Ranks, c.Membership(deity).Rank) >= slices.Index(sheet.Ranks, title)
	}
	return c.Holds(deity, title)
}
