package politics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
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
	// Follows is set unless the GM has stated PatronStatus.
	Follows bool
	// Mounted pays a hireling more, and one who is Unequipped has a grade less (p. 122).
	Mounted, Unequipped bool
}

// Make grants the title, whatever the character lacks for it: the GM has the last word. The caller takes its Checks.
func (a Appointment) Make(r *sheet.Rite, who *table.Combatant) error {
	s := sheet.Of(who)
	review, before := a.Review(s), positionOf(s)
	power := s.Characteristics[table.Power]
	if err := a.enrol(who); err != nil {
		return err
	}
	r.Announce("%s is now %s.", who.Name, a.Written)
	if len(review.Lacks) > 0 {
		r.Figured(who, "", "Granted without: "+strings.Join(review.Lacks, "; ")+".")
	}
	ritual.TellPower(r, who, power)
	if err := a.displace(r, who); err != nil {
		return err
	}
	s.RefitSpells()
	a.pay(r, s)
	before.tell(r, who)
	if places := a.DescribePlaces(s); places != "" {
		r.Say("Followers: %s.", places)
	}
	if a.Befriends {
		tie := s.Tie(a.Of)
		tie.Influence = max(1, tie.Influence+1)
		if err := s.SetTie(tie); err != nil {
			return err
		}
	}
	err := bestow(r, who, a.Gifts)
	a.refer(r, review)
	return err
}

// displace takes away the titles that cannot be kept beside this one (pp. 113-123).
func (a Appointment) displace(r *sheet.Rite, who *table.Combatant) error {
	for _, held := range Holdings(sheet.Of(who)) {
		isOtherCult := held.IsRank() && !a.isOf(deityOf(sheet.Of(who), held.Held))
		forsakes := a.Name == sheet.Champion && isOtherCult
		if !forsakes && !slices.Contains(held.LostBy, a.Name) {
			continue
		}
		if err := Revoke(&sheet.Rite{}, who, held); err != nil {
			return err
		}
		r.Say("%s is no longer %s, which does not go with it.", who.Name, held.Written)
	}
	return nil
}

// pay starts the title's pay. Equipment costs a grade even to one who lives better than a hireling (p. 122).
func (a Appointment) pay(r *sheet.Rite, s *sheet.Sheet) {
	tenure := a.tenure()
	s.Appoint(tenure)
	if !a.Unequipped || !a.Hireling {
		return
	}
	if s.FTE > tenure.Least {
		s.FTE--
	}
	r.AskGM("Once the equipment is paid for, give the grade back with /purse grade.")
}

// refer puts before the GM what no sheet shows: of the way in, and of the life that follows.
func (a Appointment) refer(r *sheet.Rite, review Review) {
	if len(review.Judged) > 0 && !a.IsSecret() {
		r.AskGM("It also takes %s.", strings.Join(review.Judged, "; "))
	}
	for _, bearing := range review.Bearing {
		r.AskGM("%s.", bearing)
	}
	if a.Backed && a.PatronStatus == 0 {
		r.AskGM("Half of the patron's status would add to clout. To give it one, /undo and add patron_status and patron_fte.")
	}
	r.Refer(a.Entry)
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
		if err := table.Afford(who, a.Power); err != nil {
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

func (a Appointment) tenure() sheet.Tenure {
	tenure := sheet.Tenure{Title: a.Written, Least: a.Pay.Least, Most: a.Pay.Most, Backing: a.PatronStatus, Follows: a.Follows}
	if a.Mounted {
		tenure.Least = cmp.Or(a.Pay.Mounted, tenure.Least)
	}
	if a.Unequipped && a.Hireling {
		tenure.Least = max(0, tenure.Least-1)
	}
	if a.Backed && a.PatronGrade > 0 {
		tenure.Most = min(tenure.Most, a.PatronGrade-1)
	}
	return tenure
}

// A position is what a title changes. A barbarian's grade is that of their station and titles.
type position struct{ grade, status int }

func positionOf(s *sheet.Sheet) position {
	p := position{grade: s.FTE, status: Status(s, Dealing{}).Sum(OnStatus)}
	if s.Station != "" {
		p.grade = s.Entitlement()
	}
	return p
}

// tell says what has become of it.
func (p position) tell(r *sheet.Rite, who *table.Combatant) {
	now := positionOf(sheet.Of(who))
	r.Figured(who, "", fmt.Sprintf("FTE %s · status %s", change(p.grade, now.grade), change(p.status, now.status)))
}

// Revoke takes a title away, with its pay and its followers. Its gifts stay.
func Revoke(r *sheet.Rite, who *table.Combatant, title Holding) error {
	return positionOf(sheet.Of(who)).revoke(r, who, title)
}

// revoke is Revoke, told as a change from this position.
func (p position) revoke(r *sheet.Rite, who *table.Combatant, title Holding) error {
	s := sheet.Of(who)
	at := slices.Index(s.Titles, title.Written)
	if at < 0 {
		return refusal.Newf("%s does not have the title %s.", who.Name, title.Written)
	}
	deity := deityOf(s, title.Held)
	if title.IsRank() {
		s.NameDeities()
	}
	s.Titles = slices.Delete(s.Titles, at, at+1)
	s.RefitSpells()
	if title.Name == sheet.Champion {
		s.Forfeited, s.FormerChampion = nil, true
	}
	if title.FameEarned {
		s.Fame = min(s.Fame+title.Fame, table.MaxLevel)
	}
	r.Announce("%s is no longer %s.", who.Name, title.Written)
	dismissed := append(s.Disband(title.Written), s.Vacate()...)
	p.tell(r, who)
	r.Add(dismissed)
	if title.IsRank() && deity != "" && s.Membership(deity).Rank == "" {
		theism.Renounce(r, who, deity, title.Name)
	}
	return nil
}

// Retire is Revoke for one who stays in the cult: a champion is then a devotee (p. 116).
func Retire(r *sheet.Rite, who *table.Combatant, title Holding) error {
	s := sheet.Of(who)
	before, deity := positionOf(s), deityOf(s, title.Held)
	if title.Name != sheet.Champion || deity == "" {
		return Revoke(r, who, title)
	}
	if !s.Holds(deity, sheet.Devotee) {
		s.Titles = append(s.Titles, sheet.Membership{Deity: deity, Rank: sheet.Devotee}.String())
	}
	err := before.revoke(r, who, title)
	r.AskGM("A champion whom the god no longer needs is a devotee, keeps the spells, and can often retire as a priest or a knight. " +
		"One who failed the god may lose that rank too.")
	return err
}

// mourn ends the titles that depend on a patron who has died (p. 118).
func mourn(f *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
	r := &sheet.Rite{Fight: f}
	for _, title := range Holdings(sheet.Of(who)) {
		isDeadPatron := func(other *table.Combatant) bool {
			return title.isOf(other.Name) && sheet.Of(other).Condition == sheet.Dead
		}
		if title.Dependent && slices.ContainsFunc(f.Around(), isDeadPatron) && Revoke(r, who, title) == nil {
			r.Say("The patron is dead.")
		}
	}
	return r.Account
}
