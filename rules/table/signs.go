package table

import "slices"

// Signs are what autocomplete wants to know of everyone at once. They are stored beside a sheet whenever it changes,
// so that a keystroke in a large fight reads few sheets. No rule goes by them.
type Signs struct {
	Down     bool     `json:"down,omitempty"`
	Spells   []string `json:"spells,omitempty"`
	Ailments []string `json:"ailments,omitempty"`
}

// An Outline is a character without the sheet.
type Outline struct {
	Character
	Name string `json:"name"`
}

// Curing is a Game whose ailments are cured by name.
type Curing interface{ Curable(*Combatant) []string }

// SignsOf reads them off a sheet.
func SignsOf(game Game, sheet Sheet) Signs {
	who := &Combatant{Own: sheet}
	signs := Signs{Down: who.Down()}
	if magic, has := game.(Magical); has {
		signs.Spells = append(signs.Spells, magic.Spellcraft().Borne(who).Spells()...)
	}
	if cures, has := game.(Curing); has {
		signs.Ailments = append(signs.Ailments, cures.Curable(who)...)
	}
	return signs
}

// Signs are as they were when the combatant's sheet was last saved.
func (c *Combatant) Signs() Signs {
	if c.Character != nil {
		return c.Character.Signs
	}
	return c.OwnSigns
}

// MayBear is false if the combatant's sheet need not be read in a search for this spell.
func (c *Combatant) MayBear(spell string) bool {
	return c.Unread == nil || slices.Contains(c.Signs().Spells, spell)
}
