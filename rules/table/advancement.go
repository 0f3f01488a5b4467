package table

import "lawspeaker/rules/dice"

// Advancement is how a game's characters improve.
type Advancement interface {
	// RollAward returns the dice whose sum is each attendee's checks. A game without awards draws none.
	RollAward(dice.Source) []int
	// AllowCheck refuses one more awarded check in an ability, if the game's limits forbid it.
	AllowCheck(Ability, Tally) error
	// RollCheck draws one check, with a bonus to its die. It does not change the figures.
	RollCheck(figures *Basics, ability Ability, bonus int, source dice.Source) Check
}

// A Tally is what one session's checks have gone into so far.
type Tally struct {
	// Awarded and Earned count those in the ability in question.
	Awarded, Earned int
	// Doubled are the abilities that have two awarded checks.
	Doubled []Ability
}

// A Check is one chance to improve, as it fell.
type Check struct {
	Face int
	// Bonus is all that was added to the face.
	Bonus int
	// Further is what any second die was for and showed, such as "talent 14".
	Further string
	Gain    int
}

// Schooling is a game's rules for teachers, scrolls and experience points.
type Schooling interface {
	// TrainingBonus is what a lesson adds to the check of a student of this level. It refuses a lesson that adds nothing.
	TrainingBonus(lesson Lesson, student int) (int, error)
	// PointsToRise is how many experience points raise a skill from this level.
	PointsToRise(level int) int
	// CheckSource returns a kind of granted check by name. It refuses one that is no use to a skill of this level.
	CheckSource(name, skill string, level int) (CheckSource, error)
}

// A CheckSource is a kind of granted check, such as a scroll's.
type CheckSource struct {
	Name       string
	Bonus, Cap int
	// CountDie, unless 0, is the die for how many checks it gives.
	CountDie int
	// Reading is the game time that each check takes.
	Reading GameTime
}

// Obligations are what a game's titles do to checks.
type Obligations interface {
	// Share is how many of a session's checks are left to a character, with the reasons if that is not the usual number.
	Share(who *Character, count int, attendance *Attendance) (checks int, reasons []string)
	Quotas(Sheet) []Quota
	// CultTeacher is the level at which the character's cult will train a skill. It refuses one that the cult will not.
	CultTeacher(Sheet, Ability) (level int, err error)
}

// A Quota is a title's claim on some of each session's checks.
type Quota struct {
	// Rule says it in a sentence, with the page, and Called names the skills that count.
	Rule, Called string
	// Least is how many of so many checks it claims.
	Least  func(checks int) int
	Counts func(skill string) bool
}

// FastReading doubles the speed of reading for so many days.
const FastReading Aspect = "fast reading"

// ReadingTime is how long someone takes over so many checks.
func (s CheckSource) ReadingTime(reader Sheet, count int) GameTime {
	total := s.Reading * GameTime(count)
	fast, _ := reader.Influences().Bearing().Find(FastReading)
	return total - min(total/2, GameTime(max(0, fast.Amount))*Day)
}
