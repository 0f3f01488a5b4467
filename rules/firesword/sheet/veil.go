package sheet

import (
	"slices"

	"lawspeaker/rules/table"
)

// Discorporate is the effect on one who has left the body (p. 10).
const Discorporate = "Discorporate"

// veilsSpirit hides who its bearer is on the spirit plane, and hides their spirit with its amount for a skill (p. 155).
const veilsSpirit table.Aspect = "veils spirit"

func (s *Sheet) Veil() (veil table.Modifier, worn bool) {
	return slices.Concat(s.enchantments(), s.Effects).Bearing("spirit plane").Find(veilsSpirit)
}

// veiling raises the Hide of one who is discorporate to that of their veil.
func (s *Sheet) veiling() table.Effects {
	for at := range s.Effects {
		if s.Effects[at].Name != Discorporate {
			continue
		}
		if veil, _ := s.Veil(); veil.Amount > s.rating("Hide").Level {
			hide := table.Modifier{Aspect: table.OnSkill, Amount: veil.Amount - s.rating("Hide").Level, On: []string{"Hide"}}
			return table.Effects{{Name: veil.Name, Modifiers: table.Modifiers{hide}}}
		}
	}
	return nil
}
