package table

// Around lists all on whom a spell could lie, in the fight or out of it.
func (f *Fight) Around() []*Combatant {
	if f.People == nil {
		return f.Combatants
	}
	return f.People()
}

// A Settler is a game in which the end of a spell on one sheet can change another.
type Settler interface{ Settle(*Fight) Account }
