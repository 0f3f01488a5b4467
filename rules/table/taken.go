package table

import "maps"

// Taken counts what a character has had from the stash or from other characters, and has not passed on.
// It stays with the party if the character is erased.
type Taken map[string]int

func (a Asset) key() string { return a.Category.Name + ": " + a.Name }

// Of is how many were taken of a thing.
func (t Taken) Of(category Category, name string) int {
	return t[Asset{Category: category, Name: name}.key()]
}

// After is the count once a shift has happened, with those of the other holders in the same command.
func (t Taken) After(shift Shift, others []Shift) Taken {
	// Things are matched by category, since one is renamed where its name is in use.
	given, received := map[Category]bool{}, map[Category]bool{}
	for _, other := range others {
		for thing, change := range other.changes() {
			given[thing.Category] = given[thing.Category] || change < 0
			received[thing.Category] = received[thing.Category] || change > 0
		}
	}
	after := Taken{}
	maps.Copy(after, t)
	for thing, change := range shift.changes() {
		if (change > 0 && given[thing.Category]) || (change < 0 && received[thing.Category]) {
			after[thing.key()] += change
		}
	}
	maps.DeleteFunc(after, func(_ string, count int) bool { return count <= 0 })
	return after
}

func (s Shift) changes() Assets {
	changes := Assets{}
	maps.Copy(changes, s.After)
	for thing, count := range s.Before {
		changes[thing] -= count
	}
	return changes
}

// AllOf counts all of some assets as taken.
func AllOf(held Assets) Taken {
	taken := Taken{}
	for thing, count := range held {
		taken[thing.key()] = count
	}
	return taken
}
