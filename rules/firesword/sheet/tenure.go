package sheet

import (
	"slices"

	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Tenure is what granting a title settled, beyond its name.
type Tenure struct {
	Title string `json:"title" toml:"title"`
	// The title raises FTE by one grade, to no less than Least and no more than Most. Raise is how much it has added.
	Least int `json:"least,omitempty" toml:"least,omitempty"`
	Most  int `json:"most,omitempty" toml:"most,omitempty"`
	Raise int `json:"raise,omitempty" toml:"raise,omitempty"`
	// Backing is the patron's status, of which a companion or a vizier uses half.
	Backing int `json:"patron_status,omitempty" toml:"patron_status,omitempty"`
	// Follows means that Backing was read from the patron, and is read anew wherever they can be found.
	Follows bool `json:"follows_patron,omitempty" toml:"follows_patron,omitempty"`
}

// paid is a grade with the title's pay added. It is never lower than before.
func (t Tenure) paid(grade int) int { return max(grade, t.Least, min(grade+1, t.Most)) }

// isFor reports whether this is a title's tenure, even if the title has since had its deity added.
func (t Tenure) isFor(title string) bool {
	return names.Same(t.Title, title) || names.Same(t.Title, table.BaseSkill(title))
}

// Tenure returns that of a title, as the sheet writes it. One that came with an imported sheet has nothing in it.
func (r *Repute) Tenure(title string) Tenure {
	if at := slices.IndexFunc(r.Tenures, func(tenure Tenure) bool { return tenure.isFor(title) }); at >= 0 {
		return r.Tenures[at]
	}
	return Tenure{Title: title}
}

// Appoint starts the pay of a title that has just been put on the sheet. Of several, only the best paid counts (p. 112).
func (s *Sheet) Appoint(tenure Tenure) {
	if tenure.Least+tenure.Most+tenure.Backing > 0 {
		tenure.Raise = max(0, tenure.paid(s.unpaid())-s.FTE)
		s.Tenures = append(s.Tenures, tenure)
		s.FTE += tenure.Raise
	}
}

// Vacate ends the pay and the followers of every title that has left the sheet. The others pay as if it had never been held.
func (s *Sheet) Vacate() (account table.Account) {
	tenures, grade := s.Tenures, s.FTE
	s.Tenures, s.FTE = nil, s.unpaid()
	for _, tenure := range tenures {
		if slices.ContainsFunc(s.Titles, tenure.isFor) {
			s.Appoint(tenure)
		} else {
			account.Add(s.Disband(tenure.Title))
		}
	}
	// A grade that the GM has lowered by hand stays so.
	s.FTE = min(s.FTE, grade)
	return account
}

// unpaid is FTE without what titles have added.
func (s *Sheet) unpaid() int {
	grade := s.FTE
	for _, tenure := range s.Tenures {
		grade -= tenure.Raise
	}
	return max(0, grade)
}

// titled is the grade that a barbarian's titles make of a station's (pp. 104, 112).
func (s *Sheet) titled(station int) int {
	grade := station
	for _, title := range s.Titles {
		if held := s.readTitle(title); held.Pay.Barbarian > 0 {
			grade = max(grade, held.Pay.Barbarian)
		} else {
			grade = max(grade, s.Tenure(title).paid(station))
		}
	}
	return grade
}

// retitle follows an edit of the titles by hand. One that only gains its deity keeps its tenure.
func (s *Sheet) retitle(before []string) {
	added := slices.DeleteFunc(slices.Clone(s.Titles), func(title string) bool {
		return slices.ContainsFunc(before, func(old string) bool { return names.Same(old, title) })
	})
	for _, old := range before {
		if slices.ContainsFunc(s.Titles, Tenure{Title: old}.isFor) {
			added = slices.DeleteFunc(added, Tenure{Title: old}.isFor)
		} else {
			s.Disband(old)
		}
	}
	s.Vacate()
	for _, title := range added {
		held, _ := titles.Read(s.Homebrew, title)
		s.Appoint(Tenure{Title: title, Least: held.Pay.Least, Most: held.Pay.Most})
	}
}
