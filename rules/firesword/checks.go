package firesword

import (
	"lawspeaker/rules/firesword/advancement"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// obligations are what titles and cults do to checks.
type obligations struct{}

func (obligations) Share(who *table.Character, count int, attendance *table.Attendance) (int, []string) {
	return advancement.Share(who, count, attendance)
}

func (obligations) Quotas(s table.Sheet) []table.Quota { return advancement.Quotas(s.(*sheet.Sheet)) }

func (obligations) CultTeacher(s table.Sheet, ability table.Ability) (int, error) {
	return advancement.CultTeacher(s.(*sheet.Sheet), ability)
}

func ailments(s *sheet.Sheet) (ailments []string) {
	if s.Down {
		ailments = append(ailments, "incapacitated")
	}
	if s.Condition.WorseThan(sheet.Healthy) {
		ailments = append(ailments, string(s.Condition))
	}
	return append(ailments, s.Afflictions...)
}
