// Package settings holds the choices that a RuneQuest campaign makes.
package settings

import "lawspeaker/rules/table"

// The phases of the Red Moon, as its schools feel them.
const (
	HalfMoon     = "half"
	FullMoon     = "full"
	CrescentMoon = "crescent"
	DarkMoon     = "dark"
)

// Moon is the GM's to say, since the draft's table of phases is missing.
var Moon = table.Setting{
	Name: "moon", Description: "The Red Moon's phase, for Lunar schools and shamans",
	Choices: []string{HalfMoon, FullMoon, CrescentMoon, DarkMoon},
}

// RolledGain is the second choice of PowerGain.
const RolledGain = "1d3-1"

var PowerGain = table.Setting{Name: "pow_gain", Description: "What a successful POW gain roll adds", Choices: []string{"1", RolledGain}}

// Vessel switches on the variant of sorcery by Paul Reilly and Mike Holliday.
var Vessel = table.Switch("vessel_sorcery", "Sorcerers vest Power in a Vessel, and keep spells up with it")

// An Option is one of the variant's choices between rules.
type Option struct{ table.Setting }

// The variant's options. Each is named for its second rule.
var (
	LowestSkill = option("vessel_chance", "cast at the spell's skill, or the lowest of it and the manipulations",
		"spell", "lowest", lowestInRituals)
	FreeIntensity = option("vessel_results",
		"a special or critical casting costs less, or adds 1d3 or 1d6 Intensity", "cheaper", "stronger")
	StrengthByMana = option("vessel_strength",
		"attack and defence grow with its uncommitted Power, or its magic points", "power", "magic points")
	OnePerSpell = option("vessel_upkeep",
		"a maintained spell commits Power for each Intensity, or 1 in all", "per intensity", "per spell")
	SureRelease     = option("vessel_preparation", "releasing a prepared spell takes a Preparation roll, or none", "roll", "automatic")
	TransferBySkill = option("vessel_transfer",
		"a transferred spell keeps 1 Power, or 1 per Duration/10 Intensity", "one point", "by duration")
	HoursByRange = option("vessel_sending",
		"a ritual takes an hour for each magic point, or for each kilometre", "magic points", "range")
	StrictureBonus = option("vessel_strictures", "a lapsed sorcerer's skills are halved, or only lose the GM's bonus", "halve", "bonus")
)

// All are in the order in which a GM meets them.
var All = []table.Setting{
	PowerGain, Moon, Vessel, LowestSkill.Setting, FreeIntensity.Setting, StrengthByMana.Setting, OnePerSpell.Setting,
	SureRelease.Setting, TransferBySkill.Setting, HoursByRange.Setting, StrictureBonus.Setting,
}

func option(name, description string, choices ...string) Option {
	return Option{table.Setting{Name: name, Description: "Vessel: " + description, Choices: choices}}
}

// Holds reports whether a campaign plays the variant with the option's second rule.
func (o Option) Holds(own *table.Homebrew) bool { return Vessel.IsOn(own) && o.In(own) == o.Choices[1] }

const lowestInRituals = "lowest in rituals"

// CastsAtLowest reports whether the skill of each manipulation that is used limits a casting's chance.
func CastsAtLowest(own *table.Homebrew, ritual bool) bool {
	return LowestSkill.Holds(own) || (ritual && LowestSkill.In(own) == lowestInRituals)
}
