package table

import "slices"

// An Earned check came from a roll in play.
type Earned struct {
	Skill string `json:"skill"`
	// Tries counts the rolls of the skill up to the one that earned it.
	Tries int `json:"tries"`
	// Known keeps a secret roll from showing through its check.
	Known Audience `json:"known,omitempty"`
}

// Presence is whether a character attends the open session.
type Presence struct {
	Present bool `json:"present"`
	// Excused is the GM's word that the character is absent, whatever they roll.
	Excused bool `json:"excused,omitempty"`
}

// Attendance is a character's part in the open session.
type Attendance struct {
	Presence
	// OffDuty keeps an absent holder of a title from the session's checks.
	OffDuty bool `json:"off_duty,omitempty"`
	// Used are the skills that the owner knows to have been rolled.
	Used   []string       `json:"used,omitempty"`
	Tries  map[string]int `json:"tries,omitempty"`
	Earned []Earned       `json:"earned,omitempty"`
	Story
}

// Note counts a roll. It reports whether the roll earns a check that its audience did not know of.
func (a *Attendance) Note(roll Roll, known Audience) bool {
	if known == Everyone {
		a.remember(roll)
	}
	if !roll.Ability.TakesChecks {
		return false
	}
	skill := roll.Ability.Name
	if known <= OwnerAndGM && !slices.Contains(a.Used, skill) {
		a.Used = append(a.Used, skill)
	}
	at := slices.IndexFunc(a.Earned, func(earned Earned) bool { return earned.Skill == skill })
	if at >= 0 {
		if !roll.EarnsCheck || known >= a.Earned[at].Known {
			return false
		}
		a.Earned[at].Known = known
		return true
	}
	if a.Tries == nil {
		a.Tries = map[string]int{}
	}
	a.Tries[skill]++
	if roll.EarnsCheck {
		a.Earned = append(a.Earned, Earned{Skill: skill, Tries: a.Tries[skill], Known: known})
	}
	return roll.EarnsCheck
}

// An Audience is who may know of something.
type Audience int

func (a Audience) Includes(isOwner, isGM bool) bool {
	return a == Everyone || (isOwner && a != OnlyGM) || (isGM && a != OnlyOwner)
}

// The audiences, widest first.
const (
	Everyone Audience = iota
	OwnerAndGM
	OnlyGM
	OnlyOwner
)
