package sheet

import "lawspeaker/rules/table"

// Veil is POW and magic points that are hidden from every magical sense.
const Veil table.Aspect = "concealed soul"

// IsOverlooked reports whether someone is made to seem without magic points, so that spirits ignore them.
func (s *Sheet) IsOverlooked() bool {
	veil := s.ModifiersOn(Veil).Sum(Veil)
	return veil > 0 && veil >= s.MagicPoints()
}

// IsVeiled reports whether someone is made to seem without POW, so that Second Sight and its like ignore them.
func (s *Sheet) IsVeiled() bool {
	if len(s.Effects) == 0 {
		return false
	}
	veil := s.ModifiersOn(Veil).Sum(Veil)
	return veil > 0 && veil >= s.Characteristic(table.Power)
}

func isUnnoticed(owner, attacker table.Sheet) bool {
	s := owner.(*Sheet)
	return len(s.Effects) > 0 && attacker.(*Sheet).IsSpirit() && s.IsOverlooked()
}
