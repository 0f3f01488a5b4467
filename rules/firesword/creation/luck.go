package creation

import (
	"cmp"
	"maps"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Human is the species that spends points, and has no entry in the bestiary.
const Human = "Human"

const (
	averageRoll = 7
	// usualDice stand in where an entry gives none, until the GM sets the figure.
	usualDice = "13"
)

// Levels are a character's characteristics, or some of them.
type Levels = map[table.Characteristic]int

// Luck is the dice drawn for one character. Each is drawn once, however often the choices change.
type Luck struct {
	// Faces are those of the 2d6 that add to a human's points.
	Faces []int `json:"faces,omitempty"`
	// Species has the characteristics rolled for each that was tried.
	Species map[string]Levels `json:"species,omitempty"`
}

// Draw rolls what a character of the species needs and the luck lacks, and reports whether there was any.
func (l *Luck) Draw(own *table.Homebrew, species string, source dice.Source) (drew bool, err error) {
	kind, err := speciesNamed(own, species)
	switch {
	case err != nil:
		return false, err
	case !kind.Playable() && l.Faces == nil:
		l.Faces = []int{source.Roll(6), source.Roll(6)}
		return true, nil
	case kind.Playable() && l.Species[kind.Name] == nil:
		if l.Species == nil {
			l.Species = map[string]Levels{}
		}
		l.Species[kind.Name], err = rollSpecies(kind, source)
		return true, err
	}
	return false, nil
}

// Spend forgets the dice that made a character of the species, so that the next one has new ones.
func (l *Luck) Spend(species string) {
	delete(l.Species, species)
	if species == "" {
		l.Faces = nil
	}
}

func (l *Luck) roll() int {
	if l.Faces == nil {
		return averageRoll
	}
	return l.Faces[0] + l.Faces[1]
}

func (l *Luck) levelsOf(kind creatures.Creature) (Levels, error) {
	if levels := l.Species[kind.Name]; levels != nil {
		return maps.Clone(levels), nil
	}
	return rollSpecies(kind, nil)
}

func rollSpecies(kind creatures.Creature, source dice.Source) (levels Levels, err error) {
	levels = Levels{}
	for _, key := range table.Characteristics {
		levels[key], err = table.Sum(cmp.Or(kind.Characteristics[key], usualDice), source)
		if err != nil {
			return nil, err
		}
	}
	return levels, nil
}

// Species lists those that can be played, humans first.
func Species(own *table.Homebrew) []creatures.Creature {
	human := table.Entry{Name: Human, Page: 25, Summary: "Spends points on characteristics. Other species roll them."}
	playable := []creatures.Creature{{Entry: human}}
	for _, kind := range creatures.Shelf.All(own) {
		if kind.Playable() {
			playable = append(playable, kind)
		}
	}
	return playable
}

// speciesNamed returns an empty entry for a human.
func speciesNamed(own *table.Homebrew, query string) (kind creatures.Creature, err error) {
	if !given(query) || strings.EqualFold(query, Human) {
		return kind, nil
	}
	var first, others []string
	for _, each := range Species(own) {
		first, others = append(first, each.Name), append(others, each.Also...)
	}
	name, err := names.Match("playable species", query, first, others)
	if err == nil && name != Human {
		kind, _ = creatures.Shelf.Get(own, name)
	}
	return kind, err
}
