package heal

import (
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/table"
)

// ailing lists those who are not well.
func (w clinic) ailing(some []*table.Combatant) []ward.PatientData {
	patients := []ward.PatientData{}
	for _, who := range w.Where(some, func(p table.Prognosis) bool { return !p.Well }) {
		patients = append(patients, w.DataOf(who))
	}
	return patients
}
