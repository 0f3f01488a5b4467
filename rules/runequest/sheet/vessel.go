package sheet

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// What so much of a Vessel adds 1 to.
const (
	perAttack  = 10
	perDefence = 5
)

// Vesting is a sorcerer's Vessel. It counts only in a campaign that plays Vessel sorcery.
type Vesting struct {
	// Vessel is what houses the Power, and is empty for the sorcerer's own body.
	Vessel      string `json:"vessel,omitempty" toml:"vessel,omitempty"`
	VestedPower int    `json:"vested_power,omitempty" toml:"vested_power,omitempty"`
	// EnchantedPower is all that they have put into enchantments, which counts towards mastery.
	EnchantedPower int `json:"enchanted_power,omitempty" toml:"enchanted_power,omitempty"`
	// VesselSpent is how many magic points its uncommitted Power lacks.
	VesselSpent int  `json:"vessel_spent,omitempty" toml:"vessel_spent,omitempty"`
	VesselAway  bool `json:"vessel_away,omitempty" toml:"vessel_away,omitempty"`
	// Tokens is a training that puts every ritual spell into a physical token.
	Tokens bool `json:"tokens,omitempty" toml:"tokens,omitempty"`
	// Lapsed has given up the strictures of their training.
	Lapsed bool `json:"lapsed,omitempty" toml:"lapsed,omitempty"`
	// Strained is when they have rested from an ongoing ritual.
	Strained table.GameTime `json:"strained_until,omitempty" toml:"strained_until,omitempty"`
}

// Committed is the vested Power that spells have taken.
func (s *Sheet) Committed() (power int) {
	for _, kept := range s.Kept {
		power += kept.Committed
	}
	for _, held := range s.Held {
		power += held.Committed
	}
	return power
}

// Uncommitted is the vested Power that holds magic points.
func (s *Sheet) Uncommitted() int { return max(0, s.VestedPower-s.Committed()) }

func (s *Sheet) VesselPoints() int { return max(0, s.Uncommitted()-s.VesselSpent) }

// HasVessel reports whether the character can use a Vessel now.
func (s *Sheet) HasVessel() bool {
	return s.VestedPower > 0 && !s.VesselAway && settings.Vessel.IsOn(s.Homebrew)
}

// VesselStrength is what the Vessel adds in overcoming others, and in resisting them.
func (s *Sheet) VesselStrength() (attack, defence int) {
	if !s.HasVessel() {
		return 0, 0
	}
	source := s.Uncommitted()
	if settings.StrengthByMana.Holds(s.Homebrew) {
		source = s.VesselPoints()
	}
	return core.RoundedUp(source, perAttack), core.RoundedUp(source, perDefence)
}

func (s *Sheet) vesselFields() []table.Field {
	return []table.Field{
		nameField("Vessel", &s.Vessel), countField("Vested Power", &s.VestedPower),
		table.FlagField("Tokens", &s.Tokens, table.SetByGM), table.FlagField("Lapsed", &s.Lapsed, table.SetByGM),
	}
}

func (s *Sheet) vesselInfluences() (effects table.Effects) {
	if attack, defence := s.VesselStrength(); defence > 0 {
		effects = append(effects, table.Effect{Name: "Vessel", Modifiers: table.Modifiers{
			{Aspect: spells.OnForce, Amount: attack}, {Aspect: spells.OnResistance, Amount: defence},
			{Aspect: spells.SpiritAttack, Amount: attack}, {Aspect: spells.SpiritDefense, Amount: defence},
		}})
	}
	if s.Lapsed && settings.Vessel.IsOn(s.Homebrew) && !settings.StrictureBonus.Holds(s.Homebrew) {
		halved := table.Modifier{Aspect: core.SkillShare, Amount: -50, On: []string{Sorcerous}}
		effects = append(effects, table.Effect{Name: "lapsed", Modifiers: table.Modifiers{halved}})
	}
	return effects
}

func (s *Sheet) vesselSection() table.Section {
	section := table.Section{Title: "Vested Power"}
	if s.VestedPower > 0 {
		attack, defence := s.VesselStrength()
		section.Lines = []string{prose.Dotted(
			fmt.Sprintf("%d in %s", s.VestedPower, cmp.Or(s.Vessel, "the body")), fmt.Sprintf("%d committed", s.Committed()),
			fmt.Sprintf("%d magic points", s.VesselPoints()), fmt.Sprintf("attack %+d, defence %+d", attack, defence),
			prose.If(s.VesselAway, "out of reach"),
		)}
	}
	return section
}

func (s *Sheet) checkVessel() error {
	if s.Strained < 0 {
		return refusal.Newf("strained_until cannot be below 0.")
	}
	return checkNamed("Vessel", cmp.Or(s.Vessel, "in the body"), s.VesselSpent)
}
