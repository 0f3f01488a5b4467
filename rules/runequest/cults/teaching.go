package cults

import (
	"cmp"
	"slices"

	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The most points of cult magic for an outsider, a lay member, an initiate and anyone higher.
var (
	usualLimits     = [...]int{1, 2, 4, 6}
	specialtyLimits = [...]int{1, 4, 6, 8}
	lesserLimits    = [...]int{1, 1, 2, 4}
)

// Limit is the most points of a battle magic spell that the cult teaches to someone of a Tier, or 0.
func (c Cult) Limit(own *table.Homebrew, spell spells.Spell, tier int) int {
	lists := func(list []string) bool { return spell.Among(own, spells.Battle, list) }
	switch {
	case tier < Initiate.Tier() && lists(c.InitiatesOnly), lists(c.Forbids):
		return 0
	case c.Spirit && tier >= 0 && (lists(c.CultMagic) || (!c.OnlyListed && !IsRare(spell))):
		return spells.MaxPoints
	case lists(c.Specialties):
		return specialtyLimits[tier+1]
	case lists(c.Lesser):
		return lesserLimits[tier+1]
	case lists(c.CultMagic):
		return usualLimits[tier+1]
	default:
		return 0
	}
}

// IsUnique reports whether a battle magic spell belongs to certain cults, who keep it from their associates.
func IsUnique(spell spells.Spell) bool { return spell.Chapter != "" && spell.Chapter != "Battle Magic" }

// IsRare is IsUnique for a shaman, to whom the rituals of spirit magic are common.
func IsRare(spell spells.Spell) bool { return IsUnique(spell) && spell.Ritual == "" }

// Harmful tags a spell whose harm does not show in its figures.
const Harmful = "harmful"

// Bans reports whether the cult forbids its initiates a spell.
func (c Cult) Bans(own *table.Homebrew, spell spells.Spell) bool {
	return spell.Among(own, spells.Battle, c.Forbids) || spell.Among(own, spells.Divine, c.Forbids) ||
		slices.Contains(c.ForbidsSorcery, spell.Name) || slices.Contains(c.ForbidsSubjects, spell.Subject) ||
		(c.Peaceful && (spell.Damage != nil || spell.Loss != nil || spell.Kills || slices.Contains(spell.Tags, Harmful)))
}

// Ceiling is the most points of a battle magic spell that a member may know.
func (c Cult) Ceiling(own *table.Homebrew, spell spells.Spell) int {
	return cmp.Or(pointsIn(own, c.Ceilings, spell), spells.MaxPoints)
}

// Floor is the least points of a battle magic spell that an initiate must know.
func (c Cult) Floor(own *table.Homebrew, spell spells.Spell) int {
	return pointsIn(own, c.Required, spell)
}

// Gift is the points of a battle magic spell that an initiate has for free.
func (c Cult) Gift(own *table.Homebrew, spell spells.Spell) int { return pointsIn(own, c.Gifts, spell) }

func pointsIn(own *table.Homebrew, list []string, spell spells.Spell) int {
	for _, line := range list {
		if name, points := spells.CutPoints(line); spell.Among(own, spells.Battle, []string{name}) {
			return max(points, spell.Least())
		}
	}
	return 0
}

type Size string

const (
	Site   Size = "site"
	Shrine Size = "shrine"
	Minor  Size = "minor"
	Major  Size = "major"
	Great  Size = "great"
)

// Sizes lists them, smallest first.
var Sizes = []Size{Site, Shrine, Minor, Major, Great}

func (s Size) Covers(least Size) bool { return slices.Index(Sizes, s) >= slices.Index(Sizes, least) }

// Offers returns the smallest temple that teaches and renews a divine spell, if the cult has it at all.
// A shrine also has one special spell of its own.
func (c Cult) Offers(own *table.Homebrew, spell spells.Spell) (least Size, offered bool) {
	listed := spell.Among(own, spells.Divine, c.Divine)
	switch common := spell.Common && (listed || c.Common); {
	case spell.Base == "Worship":
		return Shrine, names.Same(spell.Subject, c.Name)
	case common && (spell.Name == "Initiation" || spell.Name == "Sanctify"):
		return Shrine, true
	case common && spell.Name != "Spellteaching":
		return Major, true
	case common || listed:
		return Minor, true
	default:
		return Great, c.Giver(own, spell) != ""
	}
}

// Giver names the associate that gives the cult a spell, if one does.
func (c Cult) Giver(own *table.Homebrew, spell spells.Spell) string {
	for _, friend := range c.Associates {
		if spell.Among(own, spells.Divine, friend.Gives) {
			return friend.Cult
		}
	}
	return ""
}

// ofOffice tags a spell that only a cult's priests or Rune Lords learn.
const ofOffice = "of office"

// Teaches reports whether a spell that the cult Offers is for someone of this rank.
func (c Cult) Teaches(own *table.Homebrew, spell spells.Spell, rank Rank) bool {
	switch {
	case c.Giver(own, spell) != "":
		return true
	case spell.Is(ofOffice) && rank != Priest && rank != RuneLord:
		return false
	case rank == RuneLord && len(c.LordSpells) > 0:
		return spell.Among(own, spells.Divine, c.LordSpells)
	case rank == Priest && len(c.ShamanSpells) > 0:
		return spell.Among(own, spells.Divine, c.ShamanSpells)
	case len(c.ShamanSpells) > 0:
		return spell.Among(own, spells.Divine, slices.Concat(c.ShamanSpells, c.LordSpells))
	case rank == Priest && len(c.PriestSpells) > 0:
		return spell.Common || spell.Among(own, spells.Divine, c.PriestSpells)
	default:
		return true
	}
}

// IsOneUse reports whether a divine spell from this cult is never regained.
func (c Cult) IsOneUse(own *table.Homebrew, spell spells.Spell) bool {
	return spell.OneUse || spell.Among(own, spells.Divine, c.OneUse)
}
