package learning

import (
	"slices"
	"time"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const MaxQueued = 200

// Grant gives a check in one skill, under the limits of the campaign's latest session. It reports whether the check
// can be rolled now. If not, it waits for a session with room.
func (l Learner) Grant(session int, stake table.Stake) (ready bool, err error) {
	if err := l.Able(); err != nil {
		return false, err
	}
	if level := l.Level(stake.Skill); stake.Cap > 0 && level >= stake.Cap {
		return false, refusal.Newf("That check raises %s to %d at most, and %s has %d.", stake.Skill, stake.Cap, l.name(), level)
	}
	if l.admit(l.Bank.AwardOf(session), stake) {
		return true, nil
	}
	if len(l.Bank.Queued) >= MaxQueued {
		return false, refusal.Newf("%s already has %d checks waiting for later sessions, which is the most.", l.name(), MaxQueued)
	}
	l.Bank.Queued = append(l.Bank.Queued, stake)
	return false, nil
}

// admit never makes a grant a skill's second awarded check, which would be worth less than a later first.
func (l Learner) admit(award *table.Award, stake table.Stake) bool {
	room := len(award.StakesIn(stake.Skill)) == 0 && l.allow(award, stake) == nil
	if room {
		award.Stakes = append(award.Stakes, stake)
	}
	return room
}

// Receive adds a session's checks, and the companions' shares of them. It returns how many went to pay what was owed.
func (l Learner) Receive(award *table.Award, checks int) (repaid int) {
	repaid = min(checks, l.Bank.Owed)
	award.Unspent, l.Bank.Owed = award.Unspent+checks-repaid, l.Bank.Owed-repaid
	for _, companion := range table.CompanionsOf(l.Sheet) {
		if companion.Shares && checks/2 > 0 {
			award.Adjust(table.Stake{Companion: companion.Name}, checks/2)
		}
	}
	return repaid
}

// Resume gives a character who is back what was withheld from them.
func (l Learner) Resume() {
	if l.Barred == "" && l.Bank.Suspended > 0 {
		l.Receive(l.Bank.AwardOf(l.Bank.Newest()), l.Bank.Suspended)
		l.Bank.Suspended = 0
	}
}

// Close ends an award's session: it takes in what was earned in play, and the granted checks that were waiting for room.
func (l Learner) Close(award *table.Award, attendance *table.Attendance, now time.Time) {
	award.EndedAt, award.Used = now, attendance.Used
	l.Bank.NoteHabit(table.Habit{Session: award.Session, Used: attendance.Used})
	for _, earned := range attendance.Earned {
		// Its owner is about to roll it, and so must now know of it.
		earned.Known = min(earned.Known, table.OwnerAndGM)
		if len(award.StakesIn(earned.Skill)) > 1 || slices.Contains(award.Rolled, earned.Skill) {
			l.Bank.Queued = append(l.Bank.Queued, table.Stake{Skill: earned.Skill, Source: "earned"})
		} else {
			award.Earned = append(award.Earned, earned)
		}
	}
	l.Bank.Queued = slices.DeleteFunc(l.Bank.Queued, func(stake table.Stake) bool { return l.admit(award, stake) })
}

// Unpack fills an empty bank from a file, as if one session had awarded it all.
func (l Learner) Unpack(session int, banked *table.Banked) {
	*l.Bank = table.Bank{Lessons: banked.Lessons, Points: banked.Points, Owed: banked.Owed}
	if banked.Plan != nil {
		l.Bank.Plan = *banked.Plan
	}
	award, attendance := l.Bank.AwardOf(session), &table.Attendance{}
	award.Unspent, award.Shares = banked.Unspent, banked.Shares
	for _, skill := range banked.Earned {
		attendance.Earned = append(attendance.Earned, table.Earned{Skill: skill, Tries: 1})
	}
	for _, each := range banked.Granted {
		l.Bank.Queued = append(l.Bank.Queued, table.Stake{Skill: each.Skill, Source: each.Source, Bonus: each.Bonus, Cap: each.Cap})
	}
	l.Close(award, attendance, time.Time{})
}
