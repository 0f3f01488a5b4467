package table

// A Side is who a combatant fights for.
type Side string

// The sides. The foes' figures are the GM's secret.
const (
	Party Side = "party"
	Foes  Side = "foes"
)

// A Combatant is a character or a creature as the rules meet them, in a fight or outside one.
type Combatant struct {
	// ID is 0 for a character who is not in the fight.
	ID   int    `json:"id"`
	Name string `json:"name"`
	Side Side   `json:"side"`
	// Named is a character, or anyone with a name from the GM.
	Named       bool  `json:"named,omitempty"`
	CharacterID int64 `json:"character,omitempty"`
	// Own is the sheet of one who lasts no longer than the fight.
	Own Sheet `json:"sheet,omitempty"`
	// Hidden keeps even their presence from the players.
	Hidden bool  `json:"hidden,omitempty"`
	Order  Order `json:"order,omitzero"`
	// Casting is a spell declared for this round. It takes the place of the order's attacks.
	Casting *Casting `json:"casting,omitempty"`
	// Engaging is the id of the one whom they will meet in spirit combat this round.
	Engaging int         `json:"engaging,omitempty"`
	State    CombatState `json:"state"`

	// Character is nil for one with a sheet of their own.
	Character *Character `json:"-"`
}

// Sheet returns the combatant's figures.
func (c *Combatant) Sheet() Sheet {
	if c.Character != nil {
		return c.Character.Sheet
	}
	return c.Own
}

// Down reports whether the combatant is incapacitated.
func (c *Combatant) Down() bool { return c.Sheet().Core().Down }

// Effects returns those that the combatant bears.
func (c *Combatant) Effects() *Effects { return &c.Sheet().Core().Effects }

// NamesOf lists the names of some combatants.
func NamesOf(combatants []*Combatant) []string {
	all := make([]string, len(combatants))
	for i, combatant := range combatants {
		all[i] = combatant.Name
	}
	return all
}

// An Action is what a combatant means to do each round.
type Action string

// The actions.
const (
	AttackOnce  Action = "attack"
	AttackTwice Action = "attack twice"
	Defend      Action = "defend"
)

// An Order is a declaration. It stands until it is changed.
type Order struct {
	Action Action `json:"action"`
	// Target is a combatant's id. With none, or one who has dropped, the rules pick.
	Target int    `json:"target,omitempty"`
	Weapon string `json:"weapon,omitempty"`
	// Assumed marks a creature's order that nobody gave. It lasts one round.
	Assumed bool `json:"assumed,omitempty"`
}
