package table

import (
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
)

// Advancement is how a game's characters improve.
type Advancement interface {
	// RollAward returns the dice whose sum is each attendee's checks. A game without awards draws none.
	RollAward(dice.Source) []int
	// AllowCheck refuses one more awarded check in an ability, if the game's limits forbid it.
	AllowCheck(Sheet, *Award, Ability) error
	// RollCheck draws one check. It does not change the sheet.
	RollCheck(Sheet, Ability, dice.Source) Check
}

// A Check is one chance to improve, as it fell.
type Check struct {
	Face int
	// Further is what any second die was for and showed, such as "talent 14".
	Further string
	Gain    int
}

// An Audience is who may know of something.
type Audience int

// The audiences, widest first.
const (
	Everyone Audience = iota
	OwnerAndGM
	OnlyGM
	OnlyOwner
)

// Includes reports whether a viewer is in the audience.
func (a Audience) Includes(isOwner, isGM bool) bool {
	return a == Everyone || (isOwner && a != OnlyGM) || (isGM && a != OnlyOwner)
}

// An Earned check came from a roll in play.
type Earned struct {
	Skill string `json:"skill"`
	// Tries counts the rolls of the skill up to the one that earned it.
	Tries int `json:"tries"`
	// Known keeps a secret roll from showing through its check.
	Known Audience `json:"known,omitempty"`
}

// Attendance is a character's part in the open session.
type Attendance struct {
	Present bool `json:"present"`
	// Excused is the GM's word that the character is absent, whatever they roll.
	Excused bool           `json:"excused,omitempty"`
	Tries   map[string]int `json:"tries,omitempty"`
	Earned  []Earned       `json:"earned,omitempty"`
}

// Note counts a roll. It reports whether the roll earns a check that its audience did not know of.
func (a *Attendance) Note(roll Roll, known Audience) bool {
	if !roll.Ability.TakesChecks {
		return false
	}
	skill := roll.Ability.Name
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

// An Award is what one session left a character to roll. Each keeps its own limits.
type Award struct {
	Session int `json:"session"`
	Unspent int `json:"unspent"`
	// Chosen are the skills that awarded checks went into, in the order named.
	Chosen []string `json:"chosen,omitempty"`
	Earned []Earned `json:"earned,omitempty"`
	// Rolled are the earlier choices and earned checks, already drawn.
	Rolled []string `json:"rolled,omitempty"`
	// Doubled is set once two awarded checks in one skill have been drawn.
	Doubled bool `json:"doubled,omitempty"`
}

// Count is how many checks wait in a skill, awarded and earned.
func (a *Award) Count(skill string) (chosen, earned int) {
	for _, name := range a.Chosen {
		if name == skill {
			chosen++
		}
	}
	if slices.ContainsFunc(a.Earned, func(e Earned) bool { return e.Skill == skill }) {
		earned = 1
	}
	return chosen, earned
}

// HasDouble reports whether some skill has, or had, two awarded checks.
func (a *Award) HasDouble() bool {
	return a.Doubled || len(slices.Compact(slices.Sorted(slices.Values(a.Chosen)))) < len(a.Chosen)
}

// A Bank holds a character's awards, oldest first, until they are rolled.
type Bank struct {
	Awards []*Award `json:"awards"`
}

// Unspent counts the awarded checks that have no skill yet.
func (b *Bank) Unspent() int {
	sum := 0
	for _, award := range b.Awards {
		sum += award.Unspent
	}
	return sum
}

// Choose puts one awarded check into an ability: where it can, from a
// session that has none there yet, since each session can raise it once.
func (b *Bank) Choose(rules Advancement, sheet Sheet, ability Ability) error {
	if !ability.TakesChecks {
		return refusal.Newf("%s cannot be raised with checks.", ability.Name)
	}
	reason := refusal.Newf("No check is left for %s.", ability.Name)
	for waiting := range 3 {
		for _, award := range b.Awards {
			if chosen, earned := award.Count(ability.Name); award.Unspent == 0 || chosen+earned != waiting {
				continue
			}
			if slices.Contains(award.Rolled, ability.Name) {
				reason = refusal.Newf("%s has had its roll for session %d.", ability.Name, award.Session)
				continue
			}
			if reason = rules.AllowCheck(sheet, award, ability); reason == nil {
				award.Unspent--
				award.Chosen = append(award.Chosen, ability.Name)
				return nil
			}
		}
	}
	return reason
}

// Clear takes back every choice that has not been rolled.
func (b *Bank) Clear() {
	for _, award := range b.Awards {
		award.Unspent += len(award.Chosen)
		award.Chosen = nil
	}
}

// An Advance is what one session's checks did for one skill.
type Advance struct {
	Skill    string
	From, To int
	Checks   []Check
}

// Roll draws every chosen and earned check, and raises the skills. Unspent checks stay.
func (b *Bank) Roll(rules Advancement, sheet Sheet, source dice.Source) []Advance {
	var advances []Advance
	for _, award := range b.Awards {
		for _, skill := range award.skillsInOrder() {
			advances = append(advances, award.advance(rules, sheet, skill, source))
			award.Rolled = append(award.Rolled, skill)
		}
		award.Doubled = award.HasDouble()
		award.Chosen, award.Earned = nil, nil
	}
	b.Awards = slices.DeleteFunc(b.Awards, func(award *Award) bool { return award.Unspent == 0 })
	return advances
}

// skillsInOrder lists the player's choices as named, then other earned checks by name.
func (a *Award) skillsInOrder() []string {
	var earned, skills []string
	for _, check := range a.Earned {
		earned = append(earned, check.Skill)
	}
	slices.SortFunc(earned, func(x, y string) int { return strings.Compare(strings.ToLower(x), strings.ToLower(y)) })
	for _, skill := range slices.Concat(a.Chosen, earned) {
		if !slices.Contains(skills, skill) {
			skills = append(skills, skill)
		}
	}
	return skills
}

func (a *Award) advance(rules Advancement, sheet Sheet, skill string, source dice.Source) Advance {
	ability := sheet.Ability(skill)
	advance := Advance{Skill: skill, From: ability.Level, To: ability.Level}
	chosen, earned := a.Count(skill)
	for range chosen + earned {
		check := rules.RollCheck(sheet, ability, source)
		advance.Checks = append(advance.Checks, check)
		advance.To = max(advance.To, min(ability.Level+check.Gain, MaxLevel))
	}
	if advance.To > advance.From {
		sheet.Core().Rate(skill, advance.To)
	}
	return advance
}
