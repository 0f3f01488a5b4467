// Package politics is chapter VIII of Fire and Sword: status, clout and office.
package politics

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// From TradeAt points of influence or virtue, some can be traded (pp. 108-109).
const (
	TradeAt     = 15
	tradeCost   = 10
	pooledCost  = 12
	perPoint    = 5
	perBorrowed = 7
)

// Cultivate makes a character's own roll for influence or divine favor (pp. 109, 116).
// It returns its cost in checks, which is nothing for a guru with a follower (p. 120).
func Cultivate(r *sheet.Rite, who *table.Combatant, merit Merit, with string) (checks int, err error) {
	s := sheet.Of(who)
	done := &s.Lately.Lobbied
	if merit == DivineFavor {
		done = &s.Lately.Prayed
	}
	switch {
	case merit == DivineFavor && !s.Holds("", sheet.Champion):
		return 0, refusal.Newf("Only a champion can spend a check on divine favor (p. 116).")
	case s.Lately.Taught && slices.Contains(s.FollowerNames(), with):
		s.Lately.Taught = false
	case s.Lately.Lessons > 0 && slices.Contains(s.FollowerNames(), with):
		s.Lately.Lessons--
	case *done && merit == Influence && !s.Lately.Served && isZealousFor(s, with):
		s.Lately.Served, checks = true, 1
	case *done:
		return 0, refusal.Newf("%s has already spent this session's one check on %s. The next can go when a session ends.", who.Name, merit)
	default:
		*done, checks = true, 1
	}
	if merit == Influence {
		r.AskGM("The cause must be a fitting one.")
	}
	if merit == Influence && forsworn(s, Dealing{With: with}) {
		r.AskGM("A champion has no ties outside the cult, so this counts only if %s is of it (p. 117).", with)
	}
	return checks, Award{Merit: merit, Count: 1, With: with}.Give(r, who)
}

// isZealousFor reports whether a title lets the character do more than their duty by a cult (p. 123).
func isZealousFor(s *sheet.Sheet, with string) bool {
	return slices.ContainsFunc(s.HeldTitles(), func(title titles.Held) bool {
		return title.Zealous && Dealing{With: with}.involves(s, deityOf(s, title))
	})
}

// A Pool is the influence that one request or favor draws on (p. 109).
type Pool struct {
	With string
	// Combined is a second institution with which the character has influence.
	Combined string
	// Lender has agreed to add their own with the first.
	Lender *table.Combatant
	// Cults are those of the one asked.
	Cults []sheet.Membership
	// StatusOf finds a patron's status as it is now, or nil.
	StatusOf func(patron string) *int
}

// backing is the status of a title's patron.
func (p Pool) backing(s *sheet.Sheet, title Holding) int {
	tenure := s.Tenure(title.Written)
	if p.StatusOf == nil || title.Of == "" || (!tenure.Follows && tenure.Backing > 0) {
		return tenure.Backing
	}
	if status := p.StatusOf(title.Of); status != nil {
		return max(0, *status)
	}
	return tenure.Backing
}

func (p Pool) dealing(among Circle) Dealing {
	return Dealing{With: p.With, Among: among, Cults: p.Cults}
}

func (p Pool) refer(r *sheet.Rite) {
	if p.Combined != "" {
		r.AskGM("Influence with %s and with %s combines only if the two go together, as enemies do not.", p.With, p.Combined)
	}
}

// A share is one tie in a pool.
type share struct {
	owner *table.Combatant
	with  string
}

func (s share) held() int { return max(0, sheet.Of(s.owner).Tie(s.with).Influence) }

func (p Pool) shares(who *table.Combatant) []share {
	shares := []share{{who, p.With}}
	if p.Combined != "" {
		shares = append(shares, share{owner: who, with: p.Combined})
	}
	if p.Lender != nil {
		shares = append(shares, share{owner: p.Lender, with: p.With})
	}
	return shares
}

func (p Pool) check(who *table.Combatant) error {
	if p.Lender == who || (p.Combined != "" && p.Combined == p.With) {
		return refusal.Newf("That would count the same influence twice. Borrow another character's, or combine another institution's.")
	}
	for _, other := range p.shares(who)[1:] {
		if other.held() == 0 {
			return refusal.Newf("%s has no influence with %s to add.", other.owner.Name, other.with)
		}
	}
	if p.Lender != nil {
		return p.checkSworn(share{owner: p.Lender, with: p.With})
	}
	return nil
}

// checkSworn refuses the influence that a champion has given up (p. 117).
func (p Pool) checkSworn(shares ...share) error {
	for _, each := range shares {
		d := Dealing{With: each.with}
		if each.with == p.With {
			d.Cults = p.Cults
		}
		if forsworn(sheet.Of(each.owner), d) {
			return refusal.Newf("%s is a champion, whose influence counts only within the cult (p. 117). "+
				"If %s is of the cult, the GM can give what it would buy with /standing award.", each.owner.Name, each.with)
		}
	}
	return nil
}

// BuyFavor trades influence for a favor. The character's own goes first.
func (p Pool) BuyFavor(r *sheet.Rite, who *table.Combatant) error {
	shares, total, cost := p.shares(who), 0, tradeCost
	for _, each := range shares {
		total += each.held()
	}
	if len(shares) > 1 {
		cost = pooledCost
	}
	if err := cmp.Or(p.check(who), p.checkSworn(shares...)); err != nil {
		return err
	}
	if total < TradeAt {
		return refusal.Newf("A favor takes %d influence, of which %d are spent, and %s can muster %d with %s.",
			TradeAt, cost, who.Name, total, p.With)
	}
	r.Announce("%s owes %s a favor.", p.With, who.Name)
	for _, each := range shares {
		paid := min(cost, each.held())
		if err := each.spend(r, paid); err != nil {
			return err
		}
		cost -= paid
	}
	tie := sheet.Of(who).Tie(p.With)
	tie.Favors++
	p.refer(r)
	return settle(r, who, tie)
}

func (s share) spend(r *sheet.Rite, points int) error {
	tie := sheet.Of(s.owner).Tie(s.with)
	r.Figured(s.owner, "", fmt.Sprintf("%s · influence with %s %s", s.owner.Name, tie.With, change(tie.Influence, tie.Influence-points)))
	tie.Influence -= points
	return settle(r, s.owner, tie)
}

// settle stores a changed tie. A companion whose influence has run out is one no longer (p. 118).
func settle(r *sheet.Rite, who *table.Combatant, tie sheet.Tie) error {
	s := sheet.Of(who)
	ranOut := s.Tie(tie.With).Influence > 0 && tie.Influence <= 0
	if err := s.SetTie(tie); err != nil {
		return err
	}
	if ranOut && tie.Relation == sheet.Friend {
		r.Say("With all of that influence spent, %s may end the friendship at any time.", tie.With)
	}
	for _, title := range Holdings(s) {
		if ranOut && title.Dependent && title.isOf(tie.With) {
			if err := Revoke(r, who, title); err != nil {
				return err
			}
		}
	}
	return nil
}

func TradeVirtue(r *sheet.Rite, who *table.Combatant) error {
	s := sheet.Of(who)
	if s.Virtue < TradeAt {
		return refusal.Newf("Fame takes %d virtue, of which %d are spent, and %s has %d.", TradeAt, tradeCost, who.Name, s.Virtue)
	}
	r.Figured(who, "", "Virtue "+change(s.Virtue, s.Virtue-tradeCost))
	s.Virtue -= tradeCost
	return Award{Merit: AwardedFame, Count: 1, Deed: "a name for virtue"}.Give(r, who)
}

// Introduce carries influence to another part of a large institution, for one point of it (p. 107).
func Introduce(r *sheet.Rite, who *table.Combatant, from, to string) error {
	s, writer := sheet.Of(who), share{owner: who, with: from}
	tie := s.Tie(to)
	if tie.Influence >= writer.held()-1 {
		return refusal.Newf("A letter would bring %s nothing: it gives one less than the %d influence held with %s.",
			who.Name, writer.held(), from)
	}
	tie.Influence = writer.held() - 1
	r.Announce("%s is introduced to %s, with influence %d.", who.Name, to, tie.Influence)
	if err := writer.spend(r, 1); err != nil {
		return err
	}
	return s.SetTie(tie)
}

var Hooks = table.Hooks{EpisodeEnds: mourn, SessionEnds: liftLimits}

// liftLimits renews all that can be done once a session, and ends loans of influence.
func liftLimits(who *table.Combatant, award *table.Award, present bool, _ dice.Source) table.Account {
	s := sheet.Of(who)
	s.Lately = sheet.Lately{Taught: teaches(s) && (present || !award.OffDuty || s.Lately.Taught)}
	for i := range s.Ties {
		s.Ties[i].LentTo, s.Ties[i].Asked = "", false
	}
	return nil
}
