package table

import "slices"

// Filter returns those of a list that are wanted, and leaves the list as it is.
func Filter[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(each T) bool { return !wanted(each) })
}

// OnSide returns those who fight on a side, whether up or down.
func OnSide(all []*Combatant, side Side) []*Combatant {
	return Filter(all, func(c *Combatant) bool { return c.Side == side })
}
