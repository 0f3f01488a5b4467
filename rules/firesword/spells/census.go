package spells

import (
	"slices"

	"lawspeaker/rules/table"
)

// A Sort is the main thing that the engine does for a spell.
type Sort string

// The sorts. For Story it casts, pays and tracks, and the GM says the rest.
const (
	Modifying  Sort = "lasting modifiers"
	Damaging   Sort = "damage"
	Healing    Sort = "healing and cures"
	Dispelling Sort = "dispelling"
	Holding    Sort = "holding"
	Giving     Sort = "magic points"
	Removing   Sort = "slaying and banishing"
	Contested  Sort = "contests"
	Story      Sort = "story"
)

// Sorts lists them all.
var Sorts = []Sort{Modifying, Damaging, Healing, Dispelling, Holding, Giving, Removing, Contested, Story}

// Sort classes the spell by the most particular of its parts.
func (s Spell) Sort() Sort {
	switch {
	case s.Damage != nil:
		return Damaging
	case s.Cure != nil:
		return Healing
	case s.Dispel != nil:
		return Dispelling
	case s.Gift != nil:
		return Giving
	case s.Fate != "":
		return Removing
	case s.Trial != nil || s.Escape != nil:
		return Holding
	case len(s.Modifiers)+len(s.Each)+len(s.Riders) > 0 || s.Lends != "":
		return Modifying
	case len(s.Contests)+len(s.Reads) > 0:
		return Contested
	default:
		return Story
	}
}

// A Count is how many spells there are of one sort. Each size counts as one.
type Count struct {
	Sort            Sort
	Divine, Sorcery int
}

// Census counts the spells of each of the Sorts.
func Census(own *table.Homebrew) []Count {
	counts := make([]Count, len(Sorts))
	for at, sort := range Sorts {
		counts[at].Sort = sort
	}
	for _, spell := range Shelf.All(own) {
		count := &counts[slices.Index(Sorts, spell.Sort())]
		if spell.Kind == Divine {
			count.Divine++
		} else {
			count.Sorcery++
		}
	}
	return counts
}
