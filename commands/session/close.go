package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
)

// undoableSessions is how many closed sessions keep the earlier states that undo needs.
const undoableSessions = 2

// close settles with every character, by name, and leaves no session open.
func (s *meeting) close(count int) (shares []share) {
	c, session := s.c, s.Current
	attendances := map[string]*table.Attendance{}
	keys, noted := records.Attendance.LoadAll(c.Tx, "", func() *table.Attendance { return &table.Attendance{} })
	for i, key := range keys {
		attendances[key] = noted[i]
		records.Attendance.Delete(c.Tx, key)
	}
	_, everyone := records.Characters.LoadAll(c.Tx, "", c.BlankCharacter)
	slices.SortFunc(everyone, func(x, y *table.Character) int { return strings.Compare(x.Name(), y.Name()) })
	for _, each := range everyone {
		each.LimitSecrets()
		attendance := cmp.Or(attendances[commands.Key(each.ID)], &table.Attendance{})
		// Retiring keeps what was earned before it, in case the character returns.
		if !each.Retired || attendance.Present || len(attendance.Earned) > 0 {
			shares = append(shares, s.settle(each, attendance, count))
		}
		each.Away, each.LentTo = false, ""
		roster.Save(c, each)
	}

	session.EndedAt, session.LastEntry = c.Now, c.Tx.NextNumber()
	records.PastSessions.Save(c.Tx, strconv.Itoa(session.Number), session)
	c.Tx.Prune(s.lastEntryOf(session.Number-undoableSessions-1), s.lastEntryOf(session.Number-undoableSessions))
	s.Current = nil
	s.Save()
	return shares
}

func (s *meeting) lastEntryOf(number int) int64 {
	var past table.Session
	records.PastSessions.Peek(s.c.Tx, strconv.Itoa(number), &past)
	return past.LastEntry
}

// shareOf is how many of the session's checks a character gets, and why if not the usual number.
func (s *meeting) shareOf(who *table.Character, count int, attendance *table.Attendance) (int, []string) {
	if rules := s.c.Game.Features().Obligations; rules != nil {
		return rules.Share(who, count, attendance)
	}
	if attendance.Present {
		return count, nil
	}
	return 0, nil
}

// settle banks a character's checks, lets each chapter act, and rolls a plan that asks for it.
func (s *meeting) settle(who *table.Character, attendance *table.Attendance, count int) share {
	session, holder := s.Current, banking.Of(s.c, who)
	attendance.Present = attendance.Present && !who.NPC
	part := share{Character: who, present: attendance.Present && !who.Retired, pinged: !who.Away}
	hadAny := len(holder.Bank.Awards) > 0
	award := holder.Bank.AwardOf(session.Number)
	award.OffDuty = attendance.OffDuty
	switch {
	case session.Skipped:
	case who.Retired || table.HealthOf(s.c.Game).Mortality(who.Sheet) == table.Dead:
		s.withhold(&part, holder, attendance, count)
	default:
		granted := award.Unspent
		part.checks, part.reasons = s.shareOf(who, count, attendance)
		part.receive(holder, award)
		part.account = s.runHooks(who, award, part.present)
		part.checks = max(0, award.Unspent-granted)
	}
	holder.Close(award, attendance, s.c.Now)
	for _, earned := range attendance.Earned {
		if earned.Known == table.Everyone {
			part.earned = append(part.earned, earned.Skill)
		}
	}
	s.remember(part, attendance)
	if !session.Skipped && holder.Bank.Plan.AtOnce && !who.NPC {
		part.rolled = holder.RollPlan(session.Number)
	} else if atOnce := s.c.Game.Features().RollsAtSessionEnd; atOnce != nil && atOnce(s.c.Homebrew) {
		part.rolled = holder.DescribeRoll("", holder.RollThrough(session.Number))
	}
	if hadAny || award.Left()+holder.Bank.Suspended > 0 || part.rolled != "" || len(part.reasons) > 0 {
		holder.Save()
	}
	return part
}

// withhold gives the dead and the retired nothing, and keeps the award of their last session in case they come back.
func (s *meeting) withhold(part *share, holder banking.Holder, attendance *table.Attendance, count int) {
	part.barred = holder.Barred
	if attendance.Present && holder.Bank.Suspended == 0 {
		holder.Bank.Suspended, _ = s.shareOf(part.Character, count, attendance)
	}
	if !part.Retired {
		// The chapters still renew what lasts one session, as they do for anyone absent.
		part.account = s.runHooks(part.Character, holder.Bank.AwardOf(s.Current.Number), false)
	}
}

func (s *meeting) runHooks(who *table.Character, award *table.Award, present bool) (account table.Account) {
	combatant := &table.Combatant{Name: who.Name(), Side: table.Party, Named: true, CharacterID: who.ID, Character: who}
	combatant.State = s.c.Game.NewState()
	for _, hooks := range s.c.Game.Features().Hooks {
		if hooks.SessionEnds != nil {
			account.Add(hooks.SessionEnds(combatant, award, present, s.c.Dice))
		}
	}
	account.Add(table.CountSession(combatant, records.Calendar.Get(s.c.Tx, records.Only).Now))
	return account
}

// remember keeps a character's part in the session for its recap.
func (s *meeting) remember(part share, attendance *table.Attendance) {
	if part.NPC || (!part.present && part.checks+len(attendance.Notable)+len(attendance.Wounds) == 0) {
		return
	}
	key := banking.PartKey(s.Current.Number, commands.Key(part.ID))
	kept := banking.Parts.Get(s.c.Tx, key)
	kept.Name, kept.Present = part.Name(), part.present
	kept.Checks, kept.Story = part.checks, attendance.Story
	banking.Parts.Save(s.c.Tx, key, kept)
}
