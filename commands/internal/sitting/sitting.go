// Package sitting is the open session as commands take part in it: who attends, and what they earn and suffer.
package sitting

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Sitting is the campaign's sessions as one command finds them.
type Sitting struct {
	*table.Sessions
	c *commands.Context
	// Notice tells the table that this command opened the session. It is otherwise empty.
	Notice string
}

func Load(c *commands.Context) *Sitting {
	return &Sitting{Sessions: records.Sessions.Get(c.Tx, records.Only), c: c}
}

func (s *Sitting) Save() { records.Sessions.Save(s.c.Tx, records.Only, s.Sessions) }

func (s *Sitting) Timetable() *table.Timetable { return records.Timetable.Get(s.c.Tx, records.Only) }

// Open starts a session, unless one is open.
func (s *Sitting) Open() {
	if s.Current == nil {
		s.Sessions.Open(s.c.Channel, s.c.Now)
		s.Current.FirstEntry = s.c.Tx.NextNumber()
		s.Save()
		s.Notice = fmt.Sprintf("Session %d has begun.", s.Current.Number)
	}
}

// Act notes that a character has done something, which on game night opens the session.
func (s *Sitting) Act(actor *table.Character) {
	if s.Current == nil && s.Timetable().OpensAt(s.c.Now, s.c.Campaign.Settings.PlayByPost) {
		s.Open()
	}
	if !actor.Played {
		actor.Played = true
		roster.Save(s.c, actor)
	}
	s.Attend(actor)
}

// Attend counts a character as present in the open session, unless the GM has said otherwise.
// One who is away does not attend by being played by someone else.
func (s *Sitting) Attend(attendee *table.Character) {
	if !s.canAttend(attendee) || (attendee.Away && attendee.Owner != s.c.User) {
		return
	}
	if before := presences.Get(s.c.Tx, commands.Key(attendee.ID)); before.Present == before.Excused {
		s.Update(attendee, func(attendance *table.Attendance) { attendance.Present = !attendance.Excused })
	}
}

// presences reads only the first fields of an attendance, which is all that most rolls need.
var presences = storage.Kind[table.Presence]{Name: records.Attendance.Name}

// Witness notes a character's wounds for the recap.
func (s *Sitting) Witness(patient *table.Character) {
	if list := s.c.Game.Features().Ailments; list != nil {
		if ailments := list(patient.Sheet); len(ailments) > 0 {
			s.Update(patient, func(attendance *table.Attendance) { attendance.Suffer(ailments) })
		}
	}
}

// Earn counts a roll towards a check. It reports whether those who know of the roll should hear that it earned one.
func (s *Sitting) Earn(roller *table.Character, roll table.Roll, known table.Audience) (earned bool) {
	if roll.Ability.TakesChecks || roll.Notable() {
		s.Update(roller, func(attendance *table.Attendance) { earned = attendance.Note(roll, known) })
	}
	return earned
}

func (s *Sitting) canAttend(attendee *table.Character) bool {
	return s.Current != nil && !attendee.NPC && !attendee.Retired
}

// Update changes a character's attendance, if a session is open and they can attend.
func (s *Sitting) Update(attendee *table.Character, change func(*table.Attendance)) {
	if s.canAttend(attendee) {
		attendance := records.Attendance.Get(s.c.Tx, commands.Key(attendee.ID))
		change(attendance)
		records.Attendance.Save(s.c.Tx, commands.Key(attendee.ID), attendance)
	}
}

// CanEarn reports whether a check that a character earned now would have a session to go into.
func (s *Sitting) CanEarn(roller *table.Character) bool {
	isOpen := s.Current != nil || s.Timetable().OpensAt(s.c.Now, s.c.Campaign.Settings.PlayByPost)
	return isOpen && roller != nil && !roller.NPC && !roller.Retired
}
