package table

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// A Side is who a combatant fights for.
type Side string

// The sides. The foes' figures are the GM's secret.
const (
	Party Side = "party"
	Foes  Side = "foes"
)

// Ahead is the way that a side faces, along the line on which a fight is measured.
func (s Side) Ahead() int {
	if s == Foes {
		return -1
	}
	return 1
}

// A Combatant is a character or a creature as the rules meet them, in a fight or outside one.
type Combatant struct {
	// ID is 0 for a character who is not in the fight.
	ID   int    `json:"id"`
	Name string `json:"name"`
	Side Side   `json:"side"`
	// PlainName is Name without a number. It is kept only until they first come into sight.
	PlainName string `json:"plain_name,omitempty"`
	// Sighted is their place in the order of coming into sight.
	Sighted int `json:"sighted,omitempty"`
	// Named is a character, or anyone with a name from the GM.
	Named       bool  `json:"named,omitempty"`
	CharacterID int64 `json:"character,omitempty"`
	// Own is the sheet of one who lasts no longer than the fight.
	Own Sheet `json:"sheet,omitempty"`
	// Given is set for one who serves a player's character, and plays by no other secret versions than they do.
	Given *Gifts `json:"given,omitempty"`

	// Hidden keeps even their presence from the players.
	Hidden bool   `json:"hidden,omitempty"`
	Group  string `json:"group,omitempty"`
	Note   string `json:"note,omitempty"`
	// Back is the rank behind the front one.
	Back bool `json:"back,omitempty"`
	// Position is in paces. Everyone is at 0 unless the GM says otherwise.
	Position int `json:"position,omitempty"`
	// Mount is the kind of creature that they ride.
	Mount string `json:"mount,omitempty"`

	Order Order `json:"order,omitzero"`
	// Picked is the id of the target that the rules last chose for them.
	Picked int    `json:"picked,omitempty"`
	Tactic Tactic `json:"tactic,omitempty"`
	Morale Morale `json:"morale,omitempty"`
	// Ready is their player's word, in play by post, that this round can go on.
	Ready bool `json:"ready,omitempty"`
	// Casting is a spell declared for this round. Unless it says otherwise, it takes the place of the order's attacks.
	Casting *Casting `json:"casting,omitempty"`
	// Engaging is the id of the one whom they will meet in spirit combat this round.
	Engaging int         `json:"engaging,omitempty"`
	State    CombatState `json:"state"`

	// Character is nil for one with a sheet of their own.
	Character *Character `json:"-"`
}

func (c *Combatant) Sheet() Sheet {
	if c.Character != nil {
		return c.Character.Sheet
	}
	return c.Own
}

func (c *Combatant) InFight() bool { return c.ID != 0 }

// AtPeace refuses someone who is in a fight, for work that takes hours or days.
func (c *Combatant) AtPeace() error {
	if c.InFight() || c.FightsElsewhere() {
		return refusal.Newf("%s is in a fight, and that takes peace and time. Try again after /combat end.", c.Name)
	}
	return nil
}

// Down reports whether the combatant is incapacitated.
func (c *Combatant) Down() bool {
	sheet := c.Sheet()
	incapacity := sheet.SheetFeatures().Incapacity
	return sheet.Core().Down || (incapacity != nil && incapacity(sheet) != "")
}

func (c *Combatant) Effects() *Effects { return &c.Sheet().Core().Effects }

// Gap is how many paces lie between two combatants.
func (c *Combatant) Gap(other *Combatant) int {
	return max(c.Position-other.Position, other.Position-c.Position)
}

// ActsUnasked reports whether the combatant attacks without orders, as the GM's foes and creatures do.
func (c *Combatant) ActsUnasked() bool {
	return c.Character == nil || c.Character.NPC || c.Side == Foes
}

// ActsInSecret reports whether the combatant's own business is the GM's to tell: that of a foe, or of anyone hidden.
func (c *Combatant) ActsInSecret() bool { return c != nil && (c.Side != Party || c.Hidden) }

func NamesOf(combatants []*Combatant) []string {
	return prose.Each(combatants, func(combatant *Combatant) string { return combatant.Name })
}

// FirstAmong returns the first of some combatants who is wanted, or nil.
func FirstAmong(all []*Combatant, wanted func(*Combatant) bool) *Combatant {
	if at := slices.IndexFunc(all, wanted); at >= 0 {
		return all[at]
	}
	return nil
}

// OnSide returns those who fight on a side, whether up or down.
func OnSide(all []*Combatant, side Side) []*Combatant {
	return Filter(all, func(c *Combatant) bool { return c.Side == side })
}

// InSight leaves out those who are hidden from the players.
func InSight(combatants []*Combatant) []*Combatant {
	return slices.DeleteFunc(slices.Clone(combatants), func(combatant *Combatant) bool { return combatant.Hidden })
}

// IsPossessed reports whether the GM says what the combatant does for now, whoever plays them.
func (c *Combatant) IsPossessed() bool {
	possessed := c.Sheet().SheetFeatures().Possessed
	return (possessed != nil && possessed(c.Sheet())) || c.IsCommanded()
}
