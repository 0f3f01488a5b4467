package table

import (
	"slices"

	"lawspeaker/rules/dice"
)

// A Throw is one die as it fell.
type Throw struct {
	Sides int `json:"d"`
	Face  int `json:"face"`
}

// A Tape keeps dice by what they were drawn for, so that a corrected blow can be worked out again with the same ones.
type Tape struct {
	Source dice.Source
	Throws map[string][]Throw
	// used marks the throws that this playing has shown.
	used map[string][]int
}

// Roll implements dice.Source, for dice that have no purpose named.
func (t *Tape) Roll(sides int) int { return t.roll("", sides) }

// roll shows the next kept die of these sides, and otherwise draws and keeps a new one.
func (t *Tape) roll(purpose string, sides int) int {
	if t.used == nil {
		t.used = map[string][]int{}
	}
	if t.Throws == nil {
		t.Throws = map[string][]Throw{}
	}
	kept, used := t.Throws[purpose], t.used[purpose]
	for at := 0; len(used) < len(kept) && at < len(kept); at++ {
		if kept[at].Sides == sides && !slices.Contains(used, at) {
			t.used[purpose] = append(used, at)
			return kept[at].Face
		}
	}
	face := t.Source.Roll(sides)
	t.Throws[purpose], t.used[purpose] = append(kept, Throw{sides, face}), append(used, len(kept))
	return face
}

type track struct {
	tape    *Tape
	purpose string
}

func (t track) Roll(sides int) int { return t.tape.roll(t.purpose, sides) }

// DiceFor names what the next dice are for, if the source is a Tape or is Purposeful.
func DiceFor(source dice.Source, blow, purpose string) dice.Source {
	if tape, ok := source.(*Tape); ok {
		return track{tape, blow + " " + purpose}
	}
	if purposeful, ok := source.(Purposeful); ok {
		return purposeful.For(blow, purpose)
	}
	return source
}

// A Purposeful source wants to know what its dice are for.
type Purposeful interface {
	For(blow, purpose string) dice.Source
}
