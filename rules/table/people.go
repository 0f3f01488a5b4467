package table

// Around lists all on whom a spell could lie, in the fight or out of it.
func (f *Fight) Around() []*Combatant {
	if f.People == nil {
		return f.Combatants
	}
	return f.People()
}
