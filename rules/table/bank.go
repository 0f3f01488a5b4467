package table

import "slices"

// A Bank holds a character's checks until they are rolled.
type Bank struct {
	// Awards are oldest first. The newest stays when it is empty, since a later grant comes under its limits.
	Awards []*Award `json:"awards"`
	// Queued are granted checks whose skill has no room before a later session.
	Queued  []Stake  `json:"queued,omitempty"`
	Lessons []Lesson `json:"lessons,omitempty"`
	// Points are experience points, by skill.
	Points map[string]int `json:"points,omitempty"`
	// Owed comes off the next awards.
	Owed int  `json:"owed,omitempty"`
	Plan Plan `json:"plan,omitzero"`
	// Suspended is the award of the session in which the character died or retired, in case they come back.
	Suspended int `json:"withheld,omitempty"`
	// Habits are those of the last RecentSessions that had any, oldest first.
	Habits []Habit `json:"habits,omitempty"`
}

// A Lesson is training that waits for the student's next check in the skill.
type Lesson struct {
	Skill string `json:"skill" toml:"skill"`
	// Level is the teacher's. A Hero can teach a master too.
	Level int  `json:"level" toml:"level"`
	Hero  bool `json:"hero,omitempty" toml:"hero,omitempty"`
}

const MaxPlanned = 50

// A Plan is a player's standing wishes for their checks.
type Plan struct {
	Skills []string `json:"skills,omitempty" toml:"skills,omitempty"`
	// Fill spends what the skills leave as Suggest would.
	Fill bool `json:"fill,omitempty" toml:"fill,omitempty"`
	// AtOnce rolls as soon as a session ends.
	AtOnce bool `json:"at_once,omitempty" toml:"at_once,omitempty"`
	// Aim is a title whose skills Suggest favors.
	Aim string `json:"aim,omitempty" toml:"aim,omitempty"`
}

// Exists reports whether the plan rolls checks by itself, which an aim alone does not.
func (p Plan) Exists() bool { return len(p.Skills) > 0 || p.Fill }

// Unspent counts the character's own checks that have no skill yet.
func (b *Bank) Unspent() int { return b.sum(func(award *Award) int { return award.Unspent }) }

// Share counts a companion's own checks that have no skill yet.
func (b *Bank) Share(companion string) int {
	return b.sum(func(award *Award) int { return award.Shares[companion] })
}

// Ready counts the checks that need only be rolled.
func (b *Bank) Ready() int { return b.sum((*Award).Ready) }

// Left counts all that is still to be spent or rolled.
func (b *Bank) Left() int { return b.sum((*Award).Left) }

func (b *Bank) sum(count func(*Award) int) (sum int) {
	for _, award := range b.Awards {
		sum += count(award)
	}
	return sum
}

// Newest is the number of the last session that the bank has heard of.
func (b *Bank) Newest() int {
	if len(b.Awards) == 0 {
		return 0
	}
	return b.Awards[len(b.Awards)-1].Session
}

// AwardOf returns the award of the campaign's latest session, which it adds if need be.
func (b *Bank) AwardOf(session int) *Award {
	if len(b.Awards) == 0 || b.Newest() < session {
		b.Awards = append(b.Awards, &Award{Session: session})
		b.Tidy()
	}
	return b.Awards[len(b.Awards)-1]
}

// Tidy forgets the older awards that are used up.
func (b *Bank) Tidy() {
	newest := b.Newest()
	b.Awards = slices.DeleteFunc(b.Awards, func(award *Award) bool { return award.Left() == 0 && award.Session != newest })
}

// Forgo gives up one check that waits to be rolled for a skill, and reports whether there was one.
func (b *Bank) Forgo(skill string) bool {
	isFor := func(stake Stake) bool { return stake.Skill == skill }
	if at := slices.IndexFunc(b.Queued, isFor); at >= 0 {
		b.Queued = slices.Delete(b.Queued, at, at+1)
		return true
	}
	for _, award := range b.Awards {
		if at := slices.IndexFunc(award.Stakes, isFor); at >= 0 && !slices.Contains(award.Rolled, skill) {
			award.Stakes = slices.Delete(award.Stakes, at, at+1)
			return true
		}
		if at := slices.IndexFunc(award.Earned, func(earned Earned) bool { return earned.Skill == skill }); at >= 0 {
			award.Earned = slices.Delete(award.Earned, at, at+1)
			return true
		}
	}
	return false
}

// Withdraw takes back the choices that match, of those that have not been rolled. It returns how many.
func (b *Bank) Withdraw(match func(Stake) bool) (count int) {
	for _, award := range b.Awards {
		award.Stakes = slices.DeleteFunc(award.Stakes, func(stake Stake) bool {
			back := stake.Chosen() && !slices.Contains(award.Rolled, stake.Skill) && match(stake)
			if back {
				award.Adjust(stake, stake.Cost())
				count++
			}
			return back
		})
	}
	return count
}

// Choices lists what the player has chosen and not rolled, in the order named.
func (b *Bank) Choices() (choices []Stake) {
	for _, award := range b.Awards {
		choices = append(choices, slices.DeleteFunc(award.Pending(), func(stake Stake) bool { return !stake.Chosen() })...)
	}
	slices.SortFunc(choices, func(x, y Stake) int { return x.Order - y.Order })
	return choices
}

func (b *Bank) LessonIn(skill string) (Lesson, bool) {
	if at := slices.IndexFunc(b.Lessons, func(lesson Lesson) bool { return lesson.Skill == skill }); at >= 0 {
		return b.Lessons[at], true
	}
	return Lesson{}, false
}
