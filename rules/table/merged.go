package table

import (
	"encoding/json"

	"lawspeaker/rules/dice"
)

// A Gist is all that a rule may ask of a roll's dice: its level and, of a success, its value and first face.
type Gist struct {
	Level       Level
	Value, Face int
}

// Gist makes one of rolls that nothing tells apart.
func (r Roll) Gist() Gist {
	if !r.Succeeded() || len(r.Faces) == 0 {
		return Gist{Level: r.Level}
	}
	return Gist{r.Level, r.Value, r.Faces[0]}
}

// Merged makes an attempt by a game's rule, as one stage of the exact odds of whatever it is part of.
func (a *Attempt) Merged(rule func(Attempt, dice.Source) Roll, source dice.Source) Roll {
	if !dice.Enumerates(source) {
		return rule(*a, source)
	}
	attempt := *a
	return (&dice.Stage[Roll, Gist]{
		Name: func() string {
			// It holds only numbers and words.
			name, _ := json.Marshal(attempt)
			return string(name)
		},
		Draw: func(source dice.Source) Roll { return rule(attempt, source) }, Key: Roll.Gist,
	}).From(source)
}

// ForEffect is the purpose of a spell's dice that cannot change whom it affects.
const ForEffect = "effect"

// A Purposeful source wants to know what its dice are for.
type Purposeful interface {
	For(blow, purpose string) dice.Source
}

// A Rehearser is a Combat that is quicker for knowing that the same fight will be played over and over.
type Rehearser interface {
	// Rehearse promises that nothing but the fight's own rounds will befall some combatants, and that they will not be saved.
	Rehearse(...*Combatant)
}
