package sheet

import "slices"

// Fit reports whether the spirit is there, and in its right mind.
func (p *Spirit) Fit() bool { return p.Away == nil && !p.Addled }

// Ready counts the castings of a spell that the spirit has not spent.
func (p *Spirit) Ready(name string) int {
	count := func(list []string) int {
		return len(slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other != name }))
	}
	return count(p.Spells) - count(p.Spent)
}

// Regain makes one spent casting ready again.
func (p *Spirit) Regain(name string) {
	if at := slices.Index(p.Spent, name); at >= 0 {
		p.Spent = slices.Delete(p.Spent, at, at+1)
	}
}

// AllyWith returns an allied spirit that has a spell ready, which the character can then cast too (p. 54), or nil.
func (m *Shamanism) AllyWith(name string) *Spirit {
	for _, spirit := range m.Spirits {
		if spirit.Bond == Allied && spirit.Fit() && spirit.Ready(name) > 0 {
			return spirit
		}
	}
	return nil
}
