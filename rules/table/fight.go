package table

import (
	"slices"
	"time"

	"lawspeaker/rules/refusal"
)

const MaxCombatants = 200

// DeclarePhase begins a round in every game.
const DeclarePhase = "declare"

// A Fight is the frame of one combat. With round 0 it is the setting of what is done outside any.
type Fight struct {
	ID    int64  `json:"id"`
	Round int    `json:"round"`
	Phase string `json:"phase"`
	// Joined counts all who ever joined, so that no id is used twice.
	Joined int `json:"joined"`
	// Unseen counts those of them who have never come into the players' sight.
	Unseen int `json:"unseen,omitempty"`
	// Ascended means that the fight itself took its channel to the legendary plane.
	Ascended bool   `json:"ascended,omitempty"`
	Wait     Wait   `json:"wait,omitzero"`
	Caught   Caught `json:"caught,omitzero"`
	// Loot came with its saved encounters. The GM is offered it when the fight ends.
	Loot []string `json:"loot,omitempty"`

	Combatants []*Combatant `json:"-"`
	Settings   Settings     `json:"-"`
	GMs        []UserID     `json:"-"`
	Now        GameTime     `json:"-"`
	// PassingTo is where the calendar is going, if that is why an episode closes.
	PassingTo GameTime `json:"-"`
	// Difficulty is heroic on the legendary plane.
	Difficulty Difficulty `json:"-"`
	// People lists the combatants and the campaign's other characters. It is nil where there are none but the combatants.
	People func() []*Combatant `json:"-"`
	// Corrections are by Blow.Key.
	Corrections map[string]Correction `json:"-"`
}

// A Wait is how long a round has been waiting for its players, by the real clock.
type Wait struct {
	Since    time.Time `json:"since"`
	Reminded bool      `json:"reminded,omitempty"`
	// Idle marks a round that a deadline began, until someone acts in it. It has no deadline of its own.
	Idle bool `json:"idle,omitempty"`
}

// Combatant returns the one with this id, or nil.
func (f *Fight) Combatant(id int) *Combatant {
	// Until someone leaves, each stands in the place of their id.
	if at := id - 1; at >= 0 && at < len(f.Combatants) && f.Combatants[at].ID == id {
		return f.Combatants[at]
	}
	return FirstAmong(f.Combatants, func(c *Combatant) bool { return c.ID == id })
}

// Playing returns the combatant who is this character, or nil.
func (f *Fight) Playing(character int64) *Combatant {
	return FirstAmong(f.Combatants, func(c *Combatant) bool { return c.Character != nil && c.CharacterID == character })
}

// Names lists the combatants in the order that they joined.
func (f *Fight) Names() []string { return NamesOf(f.Combatants) }

// Enemies lists those of the other side who are still in play.
func (f *Fight) Enemies(of Side) []*Combatant {
	return slices.DeleteFunc(slices.Clone(f.Combatants), func(c *Combatant) bool { return c.Side == of || !c.InPlay() })
}

// Join adds a combatant. It is numbered if it is one of several copies, or if its name is taken. Sight makes that final.
func (f *Fight) Join(combatant *Combatant, oneOfSeveral bool) error {
	if len(f.Combatants) >= MaxCombatants {
		return refusal.Newf("A fight holds at most %d combatants.", MaxCombatants)
	}
	taken := make(takenNames, len(f.Combatants))
	for _, other := range f.Combatants {
		taken.add(other.Name)
	}
	combatant.PlainName, combatant.Name = combatant.Name, taken.free(combatant.Name, oneOfSeveral)
	f.Joined++
	f.Unseen++
	combatant.setFighting(true)
	combatant.ID = f.Joined
	f.Combatants = append(f.Combatants, combatant)
	return nil
}

// JoinBeside adds a creature that a combatant has called up, on their side and in their place.
func (f *Fight) JoinBeside(master, creature *Combatant) error {
	creature.inheritGifts(master)
	creature.Side, creature.Hidden, creature.Position = master.Side, master.Hidden, master.Position
	return f.Join(creature, false)
}

func (f *Fight) Remove(combatant *Combatant) {
	combatant.setFighting(false)
	f.Combatants = slices.DeleteFunc(f.Combatants, func(c *Combatant) bool { return c == combatant })
}

func (c *Combatant) setFighting(is bool) {
	if c.Character != nil {
		c.Character.Fighting = is
	}
}

// FightsElsewhere reports whether this is a character in another channel's fight.
func (c *Combatant) FightsElsewhere() bool {
	return c.ID == 0 && c.Character != nil && c.Character.Fighting
}
