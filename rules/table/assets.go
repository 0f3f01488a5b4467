package table

// A Category is a sort of thing that can change hands.
type Category struct {
	// Name is a plural, such as "magic items".
	Name string
	// Places is how many different ones a holder has room for, or 0 if gifts cannot use that up.
	Places int
}

// An Asset is one thing of a category. Money has no name.
type Asset struct {
	Category Category
	Name     string
}

// Assets count all that a character or the party holds and that could change hands.
type Assets map[Asset]int

// Add counts some more of a thing.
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

// Gained reports whether the holder has more of anything.
func (s Shift) Gained() bool { return s.After.exceed(s.Before) }

// Lost reports whether the holder has less of anything.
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
