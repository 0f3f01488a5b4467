// Package spells is the one format of RuneQuest's spells, and the books of battle and divine magic.
package spells

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/table"
)

// MaxPoints is the size of the largest spell that anyone can know or cast.
const MaxPoints = 100

type Spell struct {
	table.Entry
	// Points is its size, or the least that can be cast. A Variable one, or a stackable one, can be cast larger.
	Points   int    `toml:"points,omitempty"`
	Variable bool   `toml:"variable,omitempty"`
	Reach    Reach  `toml:"reach,omitempty"`
	Timing   Timing `toml:"timing,omitempty"`
	// Ritual is the skill that it takes: Ceremony, Enchant or Summon.
	Ritual string `toml:"ritual,omitempty"`
	// Common is taught by every large cult, and OneUse is never regained.
	Common bool `toml:"common,omitempty"`
	OneUse bool `toml:"one_use,omitempty"`
	// Undescribed is known only by its name.
	Undescribed bool `toml:"undescribed,omitempty"`

	// Qualifier says what its name must be followed by, such as "substance". Subjects lists them, if only some will do.
	Qualifier string   `toml:"qualifier,omitempty"`
	Subjects  []string `toml:"subjects,omitempty"`

	// Classes are subjects that stand for several.
	Classes []Class `toml:"classes,omitempty"`
	Only    Only    `toml:"only,omitempty"`

	// Hostile needs a target, who resists even a friend's.
	Hostile bool    `toml:"hostile,omitempty"`
	Contest Contest `toml:"contest,omitempty"`
	Spread  Spread  `toml:"spread,omitempty"`
	// Weapon puts it on one of the target's weapons: any, melee, missile, blade, blunt, or a word of a name such as sword.
	Weapon string `toml:"weapon,omitempty"`
	// Tags are for modifiers to name it by. The engine reads Defensive, Mind and Disabling.
	Tags []string `toml:"tags,omitempty"`

	// Group is shared by similar spells, of whose like modifiers only the greatest counts. Each spell is similar to itself.
	Group string `toml:"group,omitempty"`
	// Cancels names spells that end together with it. Replaces names those that it cannot share a weapon with.
	Cancels  []string `toml:"cancels,omitempty"`
	Replaces []string `toml:"replaces,omitempty"`
	// Joins names the divine spells, or their tags, that can be cast in one action with it.
	Joins []string `toml:"joins,omitempty"`

	Outcome
	// Critical and Special take the Outcome's place when the target is overcome so well, and Withstood when they are not.
	Critical  *Outcome `toml:"critical,omitempty"`
	Special   *Outcome `toml:"special,omitempty"`
	Withstood *Outcome `toml:"withstood,omitempty"`
	// Procedure names a rule that its kind of magic has in code.
	Procedure Procedure `toml:"procedure,omitempty"`

	// A Book fills in the rest. With a Subject, Name is "Detect Gold" and Base is "Detect".
	Kind    Kind   `toml:"-"`
	Base    string `toml:"-"`
	Subject string `toml:"-"`
}

// A Reach is how far a spell goes.
type Reach string

// The reaches. A spell that names none is Ranged.
const (
	Ranged Reach = "ranged"
	Touch  Reach = "touch"
	Self   Reach = "self"
)

// A Timing is how a spell lasts.
type Timing string

// The timings. A spell that names none is Passive. What an Instant one leaves behind cannot be dispelled.
const (
	Passive   Timing = "passive"
	Instant   Timing = "instant"
	Transient Timing = "transient"
	Active    Timing = "active"
)

// A Contest is what an unwilling target resists with.
type Contest string

// The contests. A spell that names none goes against Power.
const (
	AgainstPower  Contest = "pow"
	AgainstPoints Contest = "magic points"
	// Unresisted still has to get through defensive magic.
	Unresisted Contest = "none"
)

// A Spread lets one casting reach several targets.
type Spread string

const (
	// ByPoint reaches one more for each further point.
	ByPoint Spread = "point"
	// ByArea reaches all who are named.
	ByArea Spread = "area"
)

// A Procedure is a rule in code.
type Procedure string

// Enchanting is the procedure of the rituals that make relics. Warding is the only one that takes points of area.
const (
	Enchanting Procedure = "enchant"
	Warding    Procedure = "warding"
)

// Tags that the engine reads.
const (
	// Defensive spells are dispelled first.
	Defensive = "defensive"
	// Mind spells pass along a Mindlink.
	Mind = "mind"
	// Disabling spells put an enemy out of action by their procedure, which the tactics cannot read.
	Disabling = "disabling"
)

func (s Spell) Is(tag string) bool { return slices.Contains(s.Tags, tag) }

// Least is the size of the smallest casting.
func (s Spell) Least() int { return max(1, s.Points) }

// Sized names a casting: "Bladesharp 4", or "Befuddle".
func (s Spell) Sized(points int) string {
	if !s.Variable && points <= s.Least() {
		return s.Name
	}
	return fmt.Sprint(s.Name, " ", points)
}

// AllTags are those of casting it and of resisting it.
func (s Spell) AllTags() []string {
	tags := append([]string{"spell", string(s.Kind), s.Name, s.Base, string(cmp.Or(s.Timing, Passive))}, s.Tags...)
	if s.Hostile {
		tags = append(tags, "offensive")
	}
	return tags
}

// IsAutomated reports whether the engine applies some of its effect. Any other is cast, paid for and tracked.
func (s Spell) IsAutomated() bool {
	o := s.Outcome
	return len(o.Modifiers)+len(o.Each) > 0 || o.Damage != nil || o.Heal != nil || o.Trial != nil || o.Tally != nil || o.Loss != nil ||
		o.Dispel != "" || o.Kills || s.Procedure != ""
}
