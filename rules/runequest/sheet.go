package runequest

import "lawspeaker/rules/table"

// A Sheet is the game's table.Sheet: characteristics, and skills in percent.
type Sheet struct{ table.Basics }

// Details implements table.Sheet.
func (*Sheet) Details() []table.Field { return nil }

// StandardSkills implements table.Sheet. A character has only the skills on their sheet.
func (*Sheet) StandardSkills() []string { return nil }

// Ability implements table.Sheet.
func (s *Sheet) Ability(name string, tags ...string) table.Ability {
	ability := s.Rating(name)
	ability.Modifiers = s.Effects.Bearing(append([]string{"skill", name}, tags...)...)
	return ability
}

// Influences implements table.Sheet.
func (s *Sheet) Influences() table.Effects { return s.Effects }

// Assumptions implements table.Sheet.
func (*Sheet) Assumptions() []string { return nil }
