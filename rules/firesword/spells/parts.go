package spells

import (
	"lawspeaker/rules/table"
)

// An Occasion is what brings a rider on.
type Occasion string

const (
	// Overcome is any casting that takes hold, and Critical one that is critical too.
	Overcome Occasion = "overcome"
	Critical Occasion = "critical"
	// Resisted is a success that the target beat. SecondTry is then won by rolling the contest again.
	Resisted  Occasion = "resisted"
	SecondTry Occasion = "second try"
	// Failed is a trial that the target lost, and Outdone one that they lost with a success, if a rider tells the two apart.
	Failed  Occasion = "failed"
	Outdone Occasion = "outdone"
)

// A Rider is something more that a spell leaves, on some occasion.
type Rider struct {
	Name string   `toml:"name"`
	When Occasion `toml:"when"`
	// Value is the least value of the casting roll, and Effect the least effect. Of riders of one name, the last that applies counts.
	Value  int `toml:"value,omitempty"`
	Effect int `toml:"effect,omitempty"`
	// Faces are those of a d6, drawn once for all the spell's riders, on which it applies.
	Faces []int `toml:"faces,omitempty"`
	// Through is damage that no armor stops.
	Through int `toml:"through,omitempty"`
	// Group is the spell with which it does not add up.
	Group string `toml:"group,omitempty"`
	// Others keeps it from the caster.
	Others bool `toml:"others,omitempty"`
	// Unless is a demonic feature that keeps it off.
	Unless string `toml:"unless,omitempty"`
	// Replaces ends the spell's own effect.
	Replaces bool `toml:"replaces,omitempty"`
	Lasting
}

// A Pace says when a trial is rolled.
type Pace string

// The paces. A trial without one is rolled once, at once; an escape, in each later round.
const (
	EachRound Pace = "each round"
	NextRound Pace = "next round"
)

// A Trial is a characteristic roll that a target makes against the spell.
type Trial struct {
	Against table.Characteristic `toml:"against"`
	// The roll must be above Times the effect or, with 0, above the casting roll. If Opposed, the spell rolls that as a skill.
	Times   int  `toml:"times,omitempty"`
	Opposed bool `toml:"opposed,omitempty"`
	Pace    Pace `toml:"pace,omitempty"`
	// Below is passed only by a die under the characteristic (p. 66).
	Below bool `toml:"below,omitempty"`
	// TakesAction costs the target one in a fight, if they have to roll.
	TakesAction bool `toml:"takes_action,omitempty"`
	// Unless is the tag of a spell whose bearer need not roll.
	Unless string `toml:"unless,omitempty"`
}

// Armor says what protects against a spell.
type Armor string

// What protects, if not all armor.
const (
	NoMetal   Armor = "no metal"
	OnlyMagic Armor = "only magic"
	NoArmor   Armor = "none"
)

// Damage is a spell's hit.
type Damage struct {
	// Dice are the sides of its die, and Plus what is added, for each target in turn; the last serves for the rest.
	// With ByEffect, they are for each point of effect instead.
	Dice     []int `toml:"dice,omitempty"`
	Plus     []int `toml:"plus,omitempty"`
	ByEffect bool  `toml:"by_effect,omitempty"`
	// Each is added for each point of effect.
	Each  int   `toml:"each,omitempty"`
	Armor Armor `toml:"armor,omitempty"`
	// Bolts makes each point of effect a hit of its own, shared out among the targets. Aimed ones each roll to hit.
	Bolts bool `toml:"bolts,omitempty"`
	Aimed bool `toml:"aimed,omitempty"`
	// Once gives no target a second bolt.
	Once bool `toml:"once,omitempty"`
	// Lingers hits again in each round that the spell lasts, with only magic to protect.
	Lingers bool `toml:"lingers,omitempty"`
}

// A Cure is what a spell heals.
type Cure struct {
	// Wounds is the number of safe recovery rolls for the wounded, and Dying that for the dying.
	Wounds int `toml:"wounds,omitempty"`
	Dying  int `toml:"dying,omitempty"`
	// Walking is that for the walking wounded, if it is not Wounds.
	Walking int `toml:"walking,omitempty"`
	// Disabilities are those that name the spell as their cure. With Every, one casting is enough for them all.
	Disabilities bool `toml:"disabilities,omitempty"`
	Every        bool `toml:"every,omitempty"`
	Disease      bool `toml:"disease,omitempty"`
	Death        bool `toml:"death,omitempty"`
	// Sessions is the die for how many of them a cured patient is out of play, and Weeks the least time (p. 76).
	Sessions int `toml:"sessions,omitempty"`
	Weeks    int `toml:"weeks,omitempty"`
	// Possession is the sort of spirit that it drives out.
	Possession string `toml:"possession,omitempty"`
}

// The sorts of spirit that a cure can name.
const (
	AnySpirit     = "any"
	MadnessSpirit = "madness"
)

// A Dispel ends another spell.
type Dispel struct {
	// Neutralizes uses the sum of p. 96, and goes first. Otherwise it is the roll of p. 62.
	Neutralizes bool `toml:"neutralizes,omitempty"`
	// Only lists the tags of which that spell must have one.
	Only []string `toml:"only,omitempty"`
}

// Hidden tags a spell that only a Dispel which names one of its tags can end.
const Hidden = "hidden"

// A Gift is magic points for a spell's targets.
type Gift struct {
	// Each is for each point of effect. Ceiling, times their Power, is the most that they can then hold.
	Each    int `toml:"each"`
	Ceiling int `toml:"ceiling"`
	// Daily, times their Power, is the most that it gives them in a day, if there is such a limit.
	Daily int `toml:"daily,omitempty"`
	// Lent points come out of the caster's own, and lapse with a duration that the caster pays for.
	Lent bool `toml:"lent,omitempty"`
	// Others keeps it from the caster.
	Others bool `toml:"others,omitempty"`
}

// A Fate takes a target out of the story.
type Fate string

// The fates. One who is Banished goes in the next round's magic phase.
const (
	Slain    Fate = "slain"
	Banished Fate = "banished"
	// Excommunicated takes them only out of the deity's cult.
	Excommunicated Fate = "excommunicated"
)

// A Sort is the main thing that the engine does for a spell.
type Sort string

// The sorts. For Story it casts, pays and tracks, and the GM says the rest.
const (
	Modifying  Sort = "lasting modifiers"
	Damaging   Sort = "damage"
	Healing    Sort = "healing and cures"
	Dispelling Sort = "dispelling"
	Holding    Sort = "holding"
	Giving     Sort = "magic points"
	Removing   Sort = "slaying and banishing"
	Contested  Sort = "contests"
	Story      Sort = "story"
)

// Sort classes the spell by the most particular of its parts.
func (s Spell) Sort() Sort {
	switch {
	case s.Damage != nil:
		return Damaging
	case s.Cure != nil:
		return Healing
	case s.Dispel != nil:
		return Dispelling
	case s.Gift != nil:
		return Giving
	case s.Fate != "":
		return Removing
	case s.Trial != nil || s.Escape != nil:
		return Holding
	case len(s.Modifiers)+len(s.Each)+len(s.Riders)+len(s.Choices)+s.Carries+s.Gathers > 0 || s.Lends != "" || s.Preserves:
		return Modifying
	case len(s.Contests)+len(s.Reads) > 0:
		return Contested
	default:
		return Story
	}
}
