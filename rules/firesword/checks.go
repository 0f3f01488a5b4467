package firesword

import (
	"lawspeaker/rules/firesword/advancement"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

var _ interface {
	table.Schooling
	table.Obligations
	table.Medic
} = Game{}

// Share implements table.Obligations.
func (Game) Share(who *table.Character, count int, attendance *table.Attendance) (int, []string) {
	return advancement.Share(who, count, attendance)
}

// Quotas implements table.Obligations.
func (Game) Quotas(s table.Sheet) []table.Quota { return advancement.Quotas(s.(*sheet.Sheet)) }

// CultTeacher implements table.Obligations.
func (Game) CultTeacher(s table.Sheet, ability table.Ability) (int, error) {
	return advancement.CultTeacher(s.(*sheet.Sheet), ability)
}

// Ailments implements table.Medic.
func (Game) Ailments(patient table.Sheet) (ailments []string) {
	s := patient.(*sheet.Sheet)
	if s.Down {
		ailments = append(ailments, "incapacitated")
	}
	if s.Condition.WorseThan(sheet.Healthy) {
		ailments = append(ailments, string(s.Condition))
	}
	return append(ailments, s.Afflictions...)
}
