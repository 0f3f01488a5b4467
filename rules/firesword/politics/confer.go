package politics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// An Appointment is the granting of a title (pp. 112-125).
type Appointment struct {
	Holding
	// PatronStatus and PatronGrade are those of whoever a companion or a vizier serves, if known.
	PatronStatus, PatronGrade int
	Mounted                   bool
}

// Make grants the title, whatever the character lacks for it: the GM has the last word. The caller takes its Checks.
func (a Appointment) Make(r *ritual.Rite, who *table.Combatant) error {
	s := sheet.Of(who)
	lacks, status, power := a.Review(s).Lacks, Status(s, Dealing{}).Sum(OnStatus), s.Characteristics[table.Power]
	if err := a.enrol(who); err != nil {
		return err
	}
	r.Announce("%s is now %s.", who.Name, a.Written)
	if len(lacks) > 0 {
		r.Figured(who, "", "Granted without: "+strings.Join(lacks, "; ")+".")
	}
	r.TellPower(who, power)
	tenure := sheet.Tenure{Title: a.Written, Raise: a.raise(s.FTE), Backing: a.PatronStatus}
	if s.Tenures = slices.DeleteFunc(s.Tenures, a.isTenure); tenure.Raise+tenure.Backing > 0 {
		s.Tenures = append(s.Tenures, tenure)
	}
	regrade(r, who, tenure.Raise, status)
	if s.Station != "" && tenure.Raise > 0 {
		r.Say("That pay counts in the Empire. Until then %s lives as a %s.", who.Name, s.Station)
	}
	if places := a.DescribePlaces(s); places != "" {
		r.Say("Followers: %s.", places)
	}
	if a.Befriends {
		tie := s.Tie(a.Of)
		tie.Influence = max(1, tie.Influence)
		if err := s.SetTie(tie); err != nil {
			return err
		}
	}
	return bestow(r, who, a.Gifts)
}

func (a Appointment) enrol(who *table.Combatant) error {
	s := sheet.Of(who)
	switch {
	case a.Of == "" && (a.IsRank() || a.Befriends):
		return refusal.Newf("Say whose %s, with of: a deity for a rank, or else a patron.", a.Name)
	case a.HeldBy(s):
		return refusal.Newf("%s already has the title %s.", who.Name, a.Name)
	case len(s.Titles) >= table.MaxListed:
		return refusal.Newf("A sheet holds at most %d titles.", table.MaxListed)
	}
	if a.Power > 0 {
		if err := ritual.Afford(who, a.Power); err != nil {
			return err
		}
		ritual.Sacrifice(who, a.Power)
	}
	if a.IsRank() {
		return s.Enrol(a.Of, a.Name)
	}
	s.Titles = append(s.Titles, a.Written)
	return nil
}

// raise is how many grades the title adds. It never takes any.
func (a Appointment) raise(grade int) int {
	least, most := a.Pay.Least, a.Pay.Most
	if a.Mounted {
		least = cmp.Or(a.Pay.Mounted, least)
	}
	if a.Backed && a.PatronGrade > 0 {
		most = min(most, a.PatronGrade-1)
	}
	return max(grade, least, min(grade+1, most)) - grade
}

func (h Holding) isTenure(tenure sheet.Tenure) bool {
	return strings.EqualFold(tenure.Title, h.Written)
}

// regrade changes FTE, and tells what has become of it and of status.
func regrade(r *ritual.Rite, who *table.Combatant, by, statusBefore int) {
	s := sheet.Of(who)
	before := s.FTE
	s.FTE = max(0, s.FTE+by)
	r.Figured(who, "", fmt.Sprintf("FTE %s · status %s", change(before, s.FTE), change(statusBefore, Status(s, Dealing{}).Sum(OnStatus))))
}

// Revoke takes a title away, with its pay and its followers. Its gifts stay.
func Revoke(r *ritual.Rite, who *table.Combatant, title Holding) error {
	s := sheet.Of(who)
	at := slices.Index(s.Titles, title.Written)
	if at < 0 {
		return refusal.Newf("%s does not have the title %s.", who.Name, title.Written)
	}
	status, raise, deity := Status(s, Dealing{}).Sum(OnStatus), s.Tenure(title.Written).Raise, deityOf(s, title.Held)
	s.Titles, s.Tenures = slices.Delete(s.Titles, at, at+1), slices.DeleteFunc(s.Tenures, title.isTenure)
	r.Announce("%s is no longer %s.", who.Name, title.Written)
	regrade(r, who, -raise, status)
	r.Add(s.Disband(title.Written))
	if title.IsRank() && deity != "" && s.Membership(deity).Rank == "" {
		theism.Renounce(r, who, deity)
	}
	return nil
}
