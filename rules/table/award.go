package table

import (
	"slices"
	"time"
)

// A Stake is a check that has its skill: by the player's choice, or as it was granted.
type Stake struct {
	Skill string `json:"skill"`
	// Source says where a granted check came from, such as "scroll".
	Source string `json:"source,omitempty"`
	// Bonus is added to its die. Cap, unless 0, is a level that it cannot raise the skill beyond.
	Bonus int `json:"bonus,omitempty"`
	Cap   int `json:"cap,omitempty"`

	// Order counts the player's choices as they were named. A granted check has none.
	Order int `json:"order,omitempty"`
	// Suggested is set on a choice that the player left to Suggest, which tells nothing of their own taste.
	Suggested bool `json:"suggested,omitempty"`
	// Companion is set if the check came out of that companion's own share.
	Companion string `json:"companion,omitempty"`
	// Point makes it an experience point instead of a roll.
	Point bool `json:"point,omitempty"`
	// Teacher is the level of the cult's trainer, whose lesson took a further check in duties.
	Teacher int `json:"teacher,omitempty"`
}

// Chosen reports whether the player placed the check, and so can take it back.
func (s Stake) Chosen() bool { return s.Order > 0 }

// Cost is how many unspent checks a choice takes.
func (s Stake) Cost() int {
	if s.Teacher > 0 {
		return 2
	}
	return 1
}

// An Award is what one session left a character to roll. Each keeps its own limits.
type Award struct {
	Session int `json:"session"`
	// EndedAt is zero for checks that were granted apart from a session's end.
	EndedAt time.Time `json:"ended_at,omitzero"`
	Unspent int       `json:"unspent"`
	// OffDuty repeats the attendance's, for the chapters that act as the session ends.
	OffDuty bool `json:"-"`
	// Shares are the companions' own unspent checks.
	Shares map[string]int `json:"shares,omitempty"`
	// Stakes stay once they are drawn, since the limits still count them.
	Stakes []Stake  `json:"stakes,omitempty"`
	Earned []Earned `json:"earned,omitempty"`
	// Rolled are the skills that have had this session's roll.
	Rolled []string `json:"rolled,omitempty"`
	Used   []string `json:"used,omitempty"`
}

// Pending lists the stakes that have not been drawn.
func (a *Award) Pending() []Stake {
	return slices.DeleteFunc(slices.Clone(a.Stakes), func(stake Stake) bool { return slices.Contains(a.Rolled, stake.Skill) })
}

func (a *Award) StakesIn(skill string) (found []Stake) {
	for _, stake := range a.Stakes {
		if stake.Skill == skill {
			found = append(found, stake)
		}
	}
	return found
}

func (a *Award) HasEarned(skill string) bool {
	return slices.ContainsFunc(a.Earned, func(earned Earned) bool { return earned.Skill == skill })
}

// Ready counts the checks that need only be rolled.
func (a *Award) Ready() int { return len(a.Pending()) + len(a.Earned) }

// Left counts all that is still to be spent or rolled, the companions' too.
func (a *Award) Left() int {
	left := a.Unspent + a.Ready()
	for _, share := range a.Shares {
		left += share
	}
	return left
}

// Adjust changes the unspent checks that a stake comes out of.
func (a *Award) Adjust(stake Stake, by int) {
	if stake.Companion == "" {
		a.Unspent += by
		return
	}
	if a.Shares == nil {
		a.Shares = map[string]int{}
	}
	a.Shares[stake.Companion] += by
}
