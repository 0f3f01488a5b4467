package sorcery

import (
	"slices"
	"strings"

	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const (
	// several is how many skills must reach a rank's level.
	several = 3

	journeymanSkill, masterSkill, adeptSkill = 50, 75, 90
	masterPower                              = 10
)

// A Rank is a stage in the career of a Vessel sorcerer.
type Rank int

// The ranks, from the lowest.
const (
	Novice Rank = iota
	Apprentice
	Journeyman
	Master
	Adept
)

func (r Rank) String() string {
	return []string{"novice", "apprentice", "journeyman", "master", "adept"}[r]
}

// Next words what the following rank usually takes.
func (r Rank) Next() string {
	return []string{
		"An apprentice has served a year or more, has a Magic modifier of +10%, and is bonded to a master.",
		"A journeyman has three skills of sorcery or lore at 50%, a master's approval and a Vessel, often after seven years.",
		"A master has three skills of sorcery or lore at 75%, and 10 Power in a Vessel or enchantments.",
		"An adept has Intensity, Duration, Range and three lores at 90%, and has usually mastered the rituals and the school's own skills.",
		"",
	}[r]
}

// RankOf is the highest rank whose usual figures a character has.
func RankOf(s *sheet.Sheet) Rank {
	reaching := func(level int, skills []string) int {
		return len(table.Filter(skills, func(name string) bool { return s.Skills[skillFor(s, name)] >= level }))
	}
	lores := table.Filter(s.SkillNames(), func(name string) bool { return strings.Contains(name, "Lore") })
	all := slices.Concat(lores, Known(s), Arts())
	basics := table.WordsOf(manipulation.Intensity, manipulation.Duration, manipulation.Range)
	// An older sheet has no count, but may have the items.
	kept := 0
	for _, relic := range s.Relics {
		if relic.Maker == s.Name {
			kept += relic.Power
		}
	}
	invested := s.VestedPower + max(s.EnchantedPower, kept)
	switch {
	case !s.IsSorcerer():
		return Novice
	case reaching(journeymanSkill, all) < several || (s.VestedPower == 0 && !s.Adept):
		return Apprentice
	case reaching(masterSkill, all) < several || invested < masterPower:
		return Journeyman
	case reaching(adeptSkill, lores) < several || reaching(adeptSkill, basics) < len(basics):
		return Master
	default:
		return Adept
	}
}

// fees is what the Vessel's rules say of teaching foreigners.
const fees = "A foreigner pays by the week: 50 L or more to a Carmanian, who takes only Lunar citizens, and 100 pennies or more " +
	"in the city states. Rokari teach only their own, Hrestoli only converts, and Brithini and Easterners hardly anyone."
