package table

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// MaxCombatants is the most that one fight holds.
const MaxCombatants = 200

// Combat is a game's own part of a fight: the steps of its round, and its blows.
// A Game that tracks fights implements it too.
type Combat interface {
	// NewState is the game's record of a combatant who has just joined.
	NewState() CombatState
	Creatures() []string
	// NewCreature returns the sheet of one of Creatures. A skill of 0 means the usual one.
	NewCreature(name string, skill int) Sheet
	// Weapons lists what a combatant can attack with, the usual one first.
	Weapons(*Combatant) []string

	Begin(*Fight)
	Declare(*Fight, *Combatant, Order) error
	Attack(*Fight, Strike, dice.Source) (Blow, error)
	// Due lists the declared blows that come next, for a table that rolls its own.
	Due(*Fight) []Strike
	// Next resolves the present step, and moves to the next one in which anything happens.
	Next(*Fight, dice.Source) []Blow
	// Awaited lists those whom the present step is waiting for.
	Awaited(*Fight) []*Combatant
	// Injure settles what being down costs a character, on their sheet.
	Injure(*Combatant, dice.Source) Injury
}

// CombatState is what a game keeps of one combatant. The frame only stores it.
type CombatState interface {
	// Status is what anyone at the table can see of its combatant, a few words for each thing.
	Status(*Combatant) []string
}

// DeclarePhase begins a round in every game.
const DeclarePhase = "declare"

// A Fight is the frame of one combat. With round 0 it is the setting of what is done outside any.
type Fight struct {
	ID    int64  `json:"id"`
	Round int    `json:"round"`
	Phase string `json:"phase"`
	// Joined counts all who ever joined, so that no id is used twice.
	Joined int `json:"joined"`
	// Difficulty is heroic on the legendary plane.
	Difficulty Difficulty `json:"-"`

	Combatants []*Combatant `json:"-"`
	Settings   Settings     `json:"-"`
	GMs        []UserID     `json:"-"`
	Now        GameTime     `json:"-"`
}

// Combatant returns the one with this id, or nil.
func (f *Fight) Combatant(id int) *Combatant {
	return f.first(func(c *Combatant) bool { return c.ID == id })
}

// Playing returns the combatant who is this character, or nil.
func (f *Fight) Playing(character int64) *Combatant {
	return f.first(func(c *Combatant) bool { return c.Character != nil && c.CharacterID == character })
}

func (f *Fight) first(wanted func(*Combatant) bool) *Combatant {
	if at := slices.IndexFunc(f.Combatants, wanted); at >= 0 {
		return f.Combatants[at]
	}
	return nil
}

// Names lists the combatants in the order that they joined.
func (f *Fight) Names() []string { return NamesOf(f.Combatants) }

// Find returns the combatant that query means.
func (f *Fight) Find(query string) (*Combatant, error) {
	name, err := names.Match("combatant", query, f.Names())
	if err != nil {
		return nil, err
	}
	return f.first(func(c *Combatant) bool { return c.Name == name }), nil
}

// Enemies lists those of the other side who are still up.
func (f *Fight) Enemies(of Side) []*Combatant {
	return slices.DeleteFunc(slices.Clone(f.Combatants), func(c *Combatant) bool { return c.Side == of || c.Down() })
}

// Join adds a combatant. It is numbered if it is one of several copies, or if its name is taken.
func (f *Fight) Join(combatant *Combatant, oneOfSeveral bool) error {
	if len(f.Combatants) >= MaxCombatants {
		return refusal.Newf("A fight holds at most %d combatants.", MaxCombatants)
	}
	taken := make(map[string]bool, len(f.Combatants))
	for _, other := range f.Combatants {
		taken[names.Fold(other.Name)] = true
	}
	plain := names.Fold(combatant.Name)
	if oneOfSeveral || taken[plain] || taken[plain+"1"] {
		number := 1
		if taken[plain] {
			number = 2
		}
		for taken[fmt.Sprint(plain, number)] {
			number++
		}
		combatant.Name = fmt.Sprintf("%s %d", combatant.Name, number)
	}
	f.Joined++
	combatant.ID = f.Joined
	f.Combatants = append(f.Combatants, combatant)
	return nil
}

// Remove takes a combatant out of the fight.
func (f *Fight) Remove(combatant *Combatant) {
	f.Combatants = slices.DeleteFunc(f.Combatants, func(c *Combatant) bool { return c == combatant })
}
