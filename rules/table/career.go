package table

import "slices"

// Careers is what a game knows of the skills that matter to a character. Nothing that it returns may be secret.
type Careers interface {
	// Callings lists what the character is, by their sheet: the main one first.
	Callings(Sheet) []Calling
	// Aims lists the titles that the character does not hold.
	Aims(Sheet) []Entry
	// Toward lists the skills that must still rise before the character can have one of the Aims.
	Toward(sheet Sheet, aim string) []string
}

// A Calling is an archetype, a cult or an art, with the character's skills in it, most important first.
type Calling struct {
	Name   string
	Skills []string
}

// RecentSessions is how many sessions a bank remembers the habits of.
const RecentSessions = 5

// A Habit is what a character did in one session: the skills that they rolled, and those that their player put checks into.
type Habit struct {
	Session int      `json:"session"`
	Used    []string `json:"used,omitempty"`
	Chosen  []string `json:"chosen,omitempty"`
}

// NoteHabit adds to what is remembered of a session, and forgets the oldest beyond RecentSessions.
func (b *Bank) NoteHabit(more Habit) {
	if len(more.Used)+len(more.Chosen) == 0 {
		return
	}
	at, known := slices.BinarySearchFunc(b.Habits, more.Session, func(habit Habit, session int) int { return habit.Session - session })
	if !known {
		b.Habits = slices.Insert(b.Habits, at, Habit{Session: more.Session})
	}
	habit := &b.Habits[at]
	habit.Used = append(habit.Used, more.Used...)
	habit.Chosen = append(habit.Chosen, more.Chosen...)
	b.Habits = b.Habits[max(0, len(b.Habits)-RecentSessions):]
}
