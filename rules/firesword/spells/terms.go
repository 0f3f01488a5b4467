package spells

import (
	"slices"

	"lawspeaker/rules/table"
)

// Terms are when a spell can be cast, and what its casting takes besides the roll.
type Terms struct {
	Needs Needs `toml:"needs,omitempty"`
	// Follows is a skill that the caster must then roll, or the spell does nothing.
	Follows string `toml:"follows,omitempty"`
	// Forfeit is the GM's word, such as "crime", for a casting that costs the spell for good (pp. 58, 64).
	Forfeit string `toml:"forfeit,omitempty"`
	// CastWhenLearned is up from the sacrifice (pp. 61, 77).
	CastWhenLearned bool `toml:"cast_when_learned,omitempty"`
	// Binds is an oath, which only the GM or a dispelling ends (pp. 69, 73).
	Binds bool `toml:"binds,omitempty"`
	// Counters ends, with this spell, one of its name that an enemy has up (p. 58).
	Counters bool `toml:"counters,omitempty"`
	// Gathers brings to the caster those who are within so many paces (p. 75).
	Gathers int `toml:"gathers,omitempty"`
	// Doubtful takes a difficulty from the GM, which the roll must be above (p. 65).
	Doubtful bool `toml:"doubtful,omitempty"`
	// Harvest is added to a d20 for the crops, on which a 20 is rolled again (p. 75).
	Harvest int `toml:"harvest,omitempty"`
	// Several castings can be up on one bearer, each for another thing.
	Several bool `toml:"several,omitempty"`
	// Weapons are the names or families, or AnyWeapon, of the one weapon that it is cast on.
	Weapons []string `toml:"weapons,omitempty"`
	// ResistedWith takes the place of Power, for a target that has it (p. 70).
	ResistedWith table.Characteristic `toml:"resisted_with,omitempty"`
	// Favors of the deity open it to someone who lacks the titles (p. 62). IfLearned is what the GM must settle at the sacrifice.
	Favors    int    `toml:"favors,omitempty"`
	IfLearned string `toml:"if_learned,omitempty"`
	// Tints are the words that make a Tinted spell cost double, if not just any do (p. 93).
	Tints []string `toml:"tints,omitempty"`
	// Choices are what the caster picks one of. The first is the usual one.
	Choices []Choice `toml:"choices,omitempty"`
	// Verdicts are what the GM is asked, by the value of the roll. The last that it is above counts.
	Verdicts []Verdict `toml:"verdicts,omitempty"`
}

// Needs are conditions, all of which must hold. Each is a mark, "not" and a mark, or several of those with " or " between.
// A mark is a species, a trait, a title, an affliction, an effect, or one of the states below.
type Needs struct {
	Caster []string `toml:"caster,omitempty"`
	Target []string `toml:"target,omitempty"`
}

// The states that a condition can name.
const (
	AtPeace      = "at peace"
	Declaring    = "at the start of a round"
	Mounted      = "mounted"
	OnHorseback  = "on horseback"
	Horse        = "a horse"
	Sorcerer     = "a sorcerer"
	Dead         = "dead"
	Blind        = "blind"
	InHiding     = "in hiding"
	OnHolyGround = "on holy ground"
	InTheCult    = "an initiate of the deity"
	TheCaster    = "the caster"
	OnOurSide    = "on the caster's side"
)

// Anyway is the GM's word that a spell's Needs are met.
const Anyway = "anyway"

// A Choice is one way to cast a spell, with the modifiers that it adds.
type Choice struct {
	Name      string          `toml:"name"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
}

type Verdict struct {
	Above int    `toml:"above,omitempty"`
	Judge string `toml:"judge"`
}

// A Cover shares what a spell does for its bearer with all who are within so many paces, or only with their friends.
type Cover struct {
	Paces   int  `toml:"paces"`
	Friends bool `toml:"friends,omitempty"`
}

const maxPaces = 1000

// Covering marks the effect of a spell that has a Cover, so that a round can find it without the shelf.
const Covering table.Aspect = "covers"

// TakesWith reports whether the caster has anything to name besides targets.
func (s Spell) TakesWith() bool {
	return s.Lends != "" || len(s.Reads)+len(s.Choices) > 0 || s.Forfeit != "" || s.Tinted || s.Preserves || s.Doubtful ||
		s.Exceeded || s.Sluggish || s.Subject || s.Hoists+s.Carries+s.Gathers+len(s.Weapons) > 0
}

const AnyWeapon = "any"

// Suits reports whether the spell can be cast on a weapon.
func (t Terms) Suits(name, family string) bool {
	return slices.Contains(t.Weapons, AnyWeapon) || slices.Contains(t.Weapons, name) || slices.Contains(t.Weapons, family)
}

func (n Needs) Any() bool { return len(n.Caster)+len(n.Target) > 0 }

func (t Terms) rules() []rule {
	return []rule{
		{within(0, maxFigure, t.Gathers, t.Harvest, t.Favors), "needs gathers, harvest and favors from 0 to 100"},
		{t.ResistedWith == "" || slices.Contains(table.Characteristics, t.ResistedWith),
			"needs a characteristic, such as con, in resisted_with"},
		{max(len(t.Needs.Caster), len(t.Needs.Target), len(t.Choices), len(t.Verdicts)) <= maxParts,
			"can have at most 20 needs, choices and verdicts"},
		{!slices.ContainsFunc(t.Choices, func(c Choice) bool { return c.Name == "" || !soundModifiers(c.Modifiers) }),
			"needs a name and sound modifiers for each choice"},
	}
}
