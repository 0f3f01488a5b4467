package sheet

import (
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table/names"
)

// Barred begins a user who is kept from an item.
const Barred = "not "

// A Limit is a user condition on one spell of an item.
type Limit struct {
	Spell string   `json:"spell" toml:"spell"`
	Users []string `json:"users,omitempty" toml:"users,omitempty"`
}

func (l Limit) String() string { return l.Spell + " only for " + names.Or(l.Users) }

// Merges reports whether a spell goes off together with the relic's others.
func (c Conditions) Merges(spell string) bool { return c.Merged && !slices.Contains(c.Unmerged, spell) }

// MayUse reports whether a relic's conditions admit the character. No creature of chaos can handle Truestone.
func (s *Sheet) MayUse(relic Relic) bool {
	return (relic.Maker == "" || relic.Maker == s.Name) && s.isAdmitted(relic.Users) &&
		(relic.Kind != Truestone || !s.IsAmong([]string{core.Chaos}))
}

// MayCast is MayUse for the conditions on one of a relic's spells.
func (s *Sheet) MayCast(relic Relic, spell string) bool {
	return !slices.ContainsFunc(relic.Limits, func(limit Limit) bool { return limit.Spell == spell && !s.isAdmitted(limit.Users) })
}

// isAdmitted reads a user such as "Humakt+troll" as needing both.
func (s *Sheet) isAdmitted(users []string) bool {
	anyone, admitted := true, false
	isNot := func(mark string) bool { return !s.belongsTo(mark) }
	fails := func(mark string) bool { return isNot(mark) && !isForGM(s.Homebrew, mark) }
	for _, user := range users {
		name, barred := strings.CutPrefix(user, Barred)
		if barred && !isNot(name) {
			return false
		}
		if !barred {
			anyone, admitted = false, admitted || !slices.ContainsFunc(strings.Split(name, "+"), fails)
		}
	}
	return anyone || admitted
}

// Narrowed returns the users who meet both an old condition and a new one.
func Narrowed(old, more []string) []string {
	isBar := func(user string) bool { return strings.HasPrefix(user, Barred) }
	bars := slices.DeleteFunc(slices.Concat(old, more), func(user string) bool { return !isBar(user) })
	first, second := slices.DeleteFunc(slices.Clone(old), isBar), slices.DeleteFunc(slices.Clone(more), isBar)
	if len(first) == 0 || len(second) == 0 {
		return slices.Concat(first, second, bars)
	}
	var both []string
	for _, user := range first {
		both = append(both, prose.Each(second, func(other string) string { return user + "+" + other })...)
	}
	return append(both, bars...)
}
