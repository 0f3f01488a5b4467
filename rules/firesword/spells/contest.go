package spells

import "slices"

// A Standing names the figure of the caster's that a spell is as strong as, once it is up.
type Standing string

const (
	AtSkill Standing = "skill"
	AtPower Standing = "power"
	AtHide  Standing = "hide"
)

// A Challenger says who can make a contest.
type Challenger string

// The challengers, where it is not anyone.
const (
	Bearer Challenger = "bearer"
	Others Challenger = "others"
	// Strangers are those who are no initiates of the spell's deity.
	Strangers Challenger = "strangers"
	// Unaffected are others who are not under such a spell themselves (p. 61).
	Unaffected Challenger = "unaffected"
)

// The levels at which a spell can stand in a contest.
const (
	AsSuccess = "success"
	AsSpecial = "special"
)

// MagicalSight tags the spells that show magic.
const MagicalSight = "magical sight"

// A Contest is a roll against a spell that is up: to see through it, get past it or cut it.
type Contest struct {
	// With are skills or characteristics, and Weapons families of weapon, of which the challenger rolls one.
	With    []string   `toml:"with,omitempty"`
	Weapons []string   `toml:"weapons,omitempty"`
	By      Challenger `toml:"by,omitempty"`
	// OneHanded leaves out the weapons that take both hands (p. 97).
	OneHanded bool `toml:"one_handed,omitempty"`
	// Spell is one that the challenger must have up, and whose intensity they roll as a skill.
	Spell string `toml:"spell,omitempty"`
	// Besides is also rolled by one who has lost another of the contests (p. 89).
	Besides bool `toml:"besides,omitempty"`
	// Under is a spell that the challenger must have up, and which adds nothing.
	Under string `toml:"under,omitempty"`
	// The roll must be above a sum: Plus, Points times the spell's size and, if Roll is set, the value that the spell stands at.
	Plus   int  `toml:"plus,omitempty"`
	Points int  `toml:"points,omitempty"`
	Roll   bool `toml:"roll,omitempty"`
	// With Beats, that figure is a roll of this level, which any better level beats. If Opposed, the spell rolls it as a skill.
	Beats   string `toml:"beats,omitempty"`
	Opposed bool   `toml:"opposed,omitempty"`
	// Sight takes a spell tagged MagicalSight, whose intensity adds to the roll SightPoints times.
	Sight       bool `toml:"sight,omitempty"`
	SightPoints int  `toml:"sight_points,omitempty"`
	// SightAbove is the intensity that such a spell must exceed, if it is sorcery (p. 71).
	SightAbove int `toml:"sight_above,omitempty"`
	// AnySight lets Soul Sight and its like serve as that sight.
	AnySight bool `toml:"any_sight,omitempty"`
	// Attacks makes the spell's roll a casting, which the challenger resists, and which does nothing if it fails (p. 77).
	Attacks bool `toml:"attacks,omitempty"`
	// Repels has a loser in a fight make for the edge of what the spell covers (p. 77).
	Repels bool `toml:"repels,omitempty"`
	// CasterPasses lets the spell's own caster win with no roll (p. 70).
	CasterPasses bool `toml:"caster_passes,omitempty"`
	// Below is won only by a die under the ability (p. 66).
	Below bool `toml:"below,omitempty"`
	// Once gives each challenger one try (p. 83).
	Once bool `toml:"once,omitempty"`
	// InARow is how many wins it takes, if more than one.
	InARow int `toml:"in_a_row,omitempty"`
	// Wins is what the winner does to the spell, as in "sees through". If it Ends, the effect is then over.
	Wins string `toml:"wins"`
	Ends bool   `toml:"ends,omitempty"`
	// Brings names the rider that a loser gets.
	Brings string `toml:"brings,omitempty"`
	// IfWon and IfLost are what the GM is then asked to see to.
	IfWon  string `toml:"if_won,omitempty"`
	IfLost string `toml:"if_lost,omitempty"`
}

func (c Contest) rules() []rule {
	return []rule{
		{(len(c.With)+len(c.Weapons) > 0 || c.Spell != "") && c.Wins != "", "needs wins, and with or weapons, for each contest"},
		{slices.Contains([]Challenger{"", Bearer, Others, Strangers, Unaffected}, c.By),
			"has a contest by other than bearer, others, strangers or unaffected"},
		{slices.Contains([]string{"", AsSuccess, AsSpecial}, c.Beats), "has a contest that beats other than success or special"},
		{within(-maxFigure, maxFigure, c.Plus) && within(0, maxParts, c.Points, c.SightPoints, c.InARow),
			"has a contest whose figures are too large"},
	}
}
