package table

import (
	"cmp"
	"maps"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// maxBanked bounds each count in a bank that comes from a file.
const maxBanked = 100_000

// Banked is a Bank as a character file carries it, free of any campaign's sessions.
type Banked struct {
	Unspent int            `json:"unspent,omitempty" toml:"unspent,omitempty"`
	Shares  map[string]int `json:"shares,omitempty" toml:"shares,omitempty"`
	Earned  []string       `json:"earned,omitempty" toml:"earned,omitempty"`
	Granted []Granted      `json:"granted,omitempty" toml:"granted,omitempty"`
	Lessons []Lesson       `json:"lessons,omitempty" toml:"lessons,omitempty"`
	Points  map[string]int `json:"points,omitempty" toml:"points,omitempty"`
	Owed    int            `json:"owed,omitempty" toml:"owed,omitempty"`
	Plan    *Plan          `json:"plan,omitempty" toml:"plan,omitempty"`
}

// Granted is a Stake that the player did not choose.
type Granted struct {
	Skill  string `json:"skill" toml:"skill"`
	Source string `json:"source,omitempty" toml:"source,omitempty"`
	Bonus  int    `json:"bonus,omitempty" toml:"bonus,omitempty"`
	Cap    int    `json:"cap,omitempty" toml:"cap,omitempty"`
}

// Pack returns what the bank holds, with some checks earned since, or nil for nothing. It takes back the player's choices to do so.
func (b *Bank) Pack(since []Earned) *Banked {
	b.Withdraw(func(Stake) bool { return true })
	packed := &Banked{Unspent: b.Unspent() + b.Suspended, Shares: map[string]int{}, Lessons: b.Lessons, Points: b.Points, Owed: b.Owed}
	if b.Plan.Exists() || b.Plan.Aim != "" {
		packed.Plan = new(b.Plan)
	}
	stakes, earned := slices.Clone(b.Queued), slices.Clone(since)
	for _, award := range b.Awards {
		stakes, earned = append(stakes, award.Pending()...), append(earned, award.Earned...)
		for companion, share := range award.Shares {
			packed.Shares[companion] += share
		}
	}
	maps.DeleteFunc(packed.Shares, func(_ string, share int) bool { return share == 0 })
	for _, each := range earned {
		if slices.Contains(packed.Earned, each.Skill) {
			stakes = append(stakes, Stake{Skill: each.Skill, Source: "earned"})
		} else {
			packed.Earned = append(packed.Earned, each.Skill)
		}
	}
	for _, stake := range stakes {
		packed.Granted = append(packed.Granted, Granted{Skill: stake.Skill, Source: stake.Source, Bonus: stake.Bonus, Cap: stake.Cap})
	}
	if !packed.HasChecks() && packed.Plan == nil {
		return nil
	}
	return packed
}

// HasChecks reports whether there is more than a plan.
func (b *Banked) HasChecks() bool { return b.Count()+len(b.Lessons)+len(b.Points)+b.Owed > 0 }

func (b *Banked) Count() int {
	count := b.Unspent + len(b.Earned) + len(b.Granted)
	for _, share := range b.Shares {
		count += share
	}
	return count
}

// Check refuses checks from outside that play could not have left. Nil has none.
func (b *Banked) Check() error {
	if b == nil {
		return nil
	}
	var errs []error
	skills := slices.Concat(b.Earned, slices.Collect(maps.Keys(b.Points)))
	counts := slices.Concat([]int{b.Unspent, b.Owed}, slices.Collect(maps.Values(b.Shares)), slices.Collect(maps.Values(b.Points)))
	for _, count := range counts {
		errs = append(errs, Within("a count", count, 0, maxBanked))
	}
	for _, each := range b.Granted {
		skills = append(skills, each.Skill)
		errs = append(errs, Within("a bonus", each.Bonus, -MaxLevel, MaxLevel), Within("a cap", each.Cap, 0, MaxLevel))
	}
	for _, lesson := range b.Lessons {
		skills = append(skills, lesson.Skill)
		errs = append(errs, Within("a teacher's level", lesson.Level, 0, MaxLevel))
	}
	if b.Plan != nil {
		skills = append(skills, b.Plan.Skills...)
		errs = append(errs, Within("a plan's number of skills", len(b.Plan.Skills), 0, MaxPlanned))
		if b.Plan.Aim != "" {
			_, untidy := names.Tidy("title", b.Plan.Aim)
			errs = append(errs, untidy)
		}
	}
	switch err := cmp.Or(errs...); {
	case err != nil:
		return refusal.Newf("Under checks, %v.", err)
	case slices.ContainsFunc(skills, func(skill string) bool { return names.Fold(skill) == "" }):
		return refusal.Newf("Under checks, a skill has no name.")
	case len(names.Distinct(b.Earned)) < len(b.Earned):
		return refusal.Newf("Under checks, a skill is listed twice as earned. Keep one.")
	}
	return nil
}
