// Package learning spends and rolls a character's checks, under the limits of whichever game they play.
package learning

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Learner is a character with their checks. A method that refuses leaves the bank as it was.
type Learner struct {
	Rules table.Game
	Sheet table.Sheet
	Bank  *table.Bank

	// Barred is why the character can learn nothing for now, such as "dead". Their bank is kept as it is.
	Barred string
	// known is set during a search, in which the sheet stays as it is.
	known *findings
}

// A subject is what a check can raise: an ability of the character's, or of a companion's.
type subject struct {
	table.Ability
	// companion is empty for the character's own.
	companion string
	figures   *table.Basics
	// power is where a companion keeps the Power that is the subject.
	power *int
	most  int
}

func (s subject) raise(own table.Sheet, level int) {
	switch {
	case s.power != nil:
		*s.power = level
	case s.companion != "":
		s.figures.Skills[s.Name] = level
	default:
		table.Rate(own, s.Name, level)
	}
}

// Able refuses a character who is barred.
func (l Learner) Able() error {
	if l.Barred != "" {
		return refusal.Newf("%s is %s, and can neither learn nor teach. Their checks are kept, in case they come back.", l.name(), l.Barred)
	}
	return nil
}

func (l Learner) name() string { return l.Sheet.Core().Name }

// subject reports false for the skill of a companion who is gone, or who has lost it.
func (l Learner) subject(skill string) (subject, bool) {
	if l.known == nil {
		return l.lookUp(skill)
	}
	found, seen := l.known.subjects[skill]
	if !seen {
		found.subject, found.there = l.lookUp(skill)
		l.known.subjects[skill] = found
	}
	return found.subject, found.there
}

func (l Learner) lookUp(skill string) (subject, bool) {
	for _, each := range table.CompanionsOf(l.Sheet) {
		if name, ok := strings.CutPrefix(skill, each.Qualify("")); ok {
			rating := table.CharacteristicsOf(l.Sheet).Rating(each.Figures, name)
			found := subject{Ability: rating, companion: each.Name, figures: each.Figures, most: table.MaxLevel}
			found.TakesChecks = slices.Contains(abilitiesOf(each), skill)
			if found.Characteristic {
				found.Level, found.power, found.most = *each.Power, each.Power, cmp.Or(each.MaxPower, table.MaxLevel)
			}
			return found, found.TakesChecks
		}
	}
	own := subject{Ability: l.Sheet.Ability(skill), figures: l.Sheet.Core(), most: table.MaxLevel}
	return own, !own.Unlearned || !strings.Contains(skill, table.Companion{}.Qualify(""))
}

// abilitiesOf lists what checks can raise in a companion: its Power and the skills that it has (p. 39).
func abilitiesOf(companion table.Companion) []string {
	return prose.Each(append([]string{table.Power.Name()}, companion.Figures.SkillNames()...), companion.Qualify)
}

// CompanionAbilities lists what checks can raise in all of the character's companions.
func (l Learner) CompanionAbilities() (all []string) {
	for _, companion := range table.CompanionsOf(l.Sheet) {
		all = append(all, abilitiesOf(companion)...)
	}
	return all
}

// Known lists all that is on the sheet and takes checks, the companions' last.
func (l Learner) Known() []string {
	known := l.Sheet.Core().SkillNames()
	power := table.Rating(l.Sheet, table.Power.Name())
	if power.Characteristic && power.Barred == "" && l.Sheet.Ability(power.Name).TakesChecks {
		known = append(known, power.Name)
	}
	return append(known, l.CompanionAbilities()...)
}

// Level is the level of a skill, as Find names it.
func (l Learner) Level(skill string) int {
	found, _ := l.subject(skill)
	return found.Level
}

// Spendable counts the unspent checks of the character and of the companions who are still there.
func (l Learner) Spendable() int {
	count := l.Bank.Unspent()
	for _, companion := range table.CompanionsOf(l.Sheet) {
		count += l.Bank.Share(companion.Name)
	}
	return count
}

// findings spare a search from working out the same thing for each session's award. They are keyed by skill.
type findings struct {
	subjects map[string]lookedUp
	odds     map[string][]reckoned
}

type lookedUp struct {
	subject
	there bool
}

type reckoned struct {
	trial
	Odds
}

// searching returns a learner that must not be used once the sheet has changed.
func (l Learner) searching() Learner {
	l.known = &findings{subjects: map[string]lookedUp{}, odds: map[string][]reckoned{}}
	return l
}

// drawsAs reports whether two trials of one skill have the same odds.
func (t trial) drawsAs(other trial) bool {
	return t.start.Invested == other.start.Invested &&
		slices.EqualFunc(t.rolls, other.rolls, func(a, b table.Stake) bool { return a.Bonus == b.Bonus && a.Cap == b.Cap })
}
