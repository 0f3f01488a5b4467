package table

import "maps"

// A Category is a sort of thing that can change hands.
type Category struct {
	// Name is a plural, such as "magic items".
	Name string
	// Places is how many different ones a holder has room for, or 0 if gifts cannot use that up.
	Places int
	// Treasure marks money and things, as opposed to spells, ties and the like.
	Treasure bool
}

// An Asset is one thing of a category. Money has no name.
type Asset struct {
	Category Category
	Name     string
}

// Assets count all that a character or the party holds and that could change hands.
type Assets map[Asset]int

func (p Assets) Add(category Category, name string, count int) {
	p[Asset{Category: category, Name: name}] += count
}

// exceed reports whether there is more of anything than in other.
func (p Assets) exceed(other Assets) bool {
	for thing, count := range p {
		if count > max(0, other[thing]) {
			return true
		}
	}
	return false
}

func (p Assets) placesIn(category Category) (taken int) {
	for thing := range p {
		if thing.Category == category {
			taken++
		}
	}
	return taken
}

var (
	unspentChecks = Category{Name: "checks"}
	lessons       = Category{Name: "lessons"}
)

// CountInto adds the bank's checks, which teaching turns into another's lessons.
func (b *Bank) CountInto(held Assets) {
	held.Add(unspentChecks, "", b.Left()+len(b.Queued))
	for _, lesson := range b.Lessons {
		held.Add(lessons, lesson.Skill, 1+lesson.Level)
	}
}

// A Shift is what one command did to the assets of one holder.
type Shift struct {
	// Holder is nil for the party's stash.
	Holder        *Character
	Before, After Assets
}

func (s Shift) Gained() bool { return s.After.exceed(s.Before) }

func (s Shift) Lost() bool { return s.Before.exceed(s.After) }

// Crowded returns a category in which the shift took one of the last quarter of the places.
func (s Shift) Crowded() (Category, bool) {
	for thing := range s.After {
		category := thing.Category
		if _, had := s.Before[thing]; had || category.Places == 0 {
			continue
		}
		if taken := s.After.placesIn(category); taken > category.Places*3/4 && taken > s.Before.placesIn(category) {
			return category, true
		}
	}
	return Category{}, false
}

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

func AllOf(held Assets) Taken {
	taken := Taken{}
	for thing, count := range held {
		taken[thing.key()] = count
	}
	return taken
}
