package magic

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// A state is a character's magic, for scripts.
type state struct {
	Power       int                `json:"power"`
	MagicPoints int                `json:"magic_points"`
	DivineFavor int                `json:"divine_favor"`
	Cults       []sheet.Membership `json:"cults"`
	Ready       []string           `json:"ready"`
	Spent       []string           `json:"spent"`
	Sorcery     map[string]int     `json:"sorcery"`
	Items       []string           `json:"items"`
	Maintained  []sheet.Maintained `json:"maintained"`
	Servitors   []sheet.Servitor   `json:"servitors"`
}

// An outcome is what came of a rite, and the state in which it left the actor.
type outcome struct {
	Success  bool     `json:"success"`
	Regained []string `json:"regained,omitempty"`
	state
}

func stateOf(s *sheet.Sheet) state {
	now := state{
		Power: s.Characteristics[table.Power], MagicPoints: s.MagicPoints(), DivineFavor: s.DivineFavor,
		Cults: listed(s.Cults()), Ready: []string{}, Spent: []string{}, Sorcery: map[string]int{},
		Items: s.ItemNames(), Maintained: listed(s.Maintained), Servitors: listed(s.Servitors),
	}
	for _, spell := range s.Spells {
		if spell.Spent {
			now.Spent = append(now.Spent, spell.Name)
		} else {
			now.Ready = append(now.Ready, spell.Name)
		}
	}
	for skill, level := range s.Skills {
		if s.IsSorcerySkill(skill) {
			now.Sorcery[skill] = level
		}
	}
	return now
}

// listed encodes as a list even when it is empty.
func listed[T any](entries []T) []T { return append([]T{}, entries...) }
