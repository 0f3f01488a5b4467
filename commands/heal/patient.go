package heal

import (
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// mostNamed is how many a sentence names.
const mostNamed = 5

// subject begins a sentence about some, of whom it names only the party: "Ada and Bo are".
func subject(some []*table.Combatant) string { return subjectInFull(ofParty(some)) }

func subjectInFull(some []*table.Combatant) string {
	names := table.NamesOf(some)
	switch count := len(names); {
	case count == 0:
		return "someone is"
	case count == 1:
		return names[0] + " is"
	case count > mostNamed:
		return fmt.Sprintf("%s and %d more are", strings.Join(names[:mostNamed-1], ", "), count-mostNamed+1)
	default:
		return prose.And(names) + " are"
	}
}

type patientData struct {
	Name      string   `json:"name"`
	Condition string   `json:"condition"`
	Notes     []string `json:"notes,omitempty"`
	// DeathPending waits for the GM.
	DeathPending bool `json:"death_pending,omitempty"`

	urgency int
}

func (w ward) dataOf(who *table.Combatant) patientData {
	p := w.prognosis(who)
	return patientData{Name: who.Name, Condition: p.Condition, Notes: p.Notes, DeathPending: p.Doomed, urgency: p.Urgency}
}

// ailing lists those who are not well.
func (w ward) ailing(some []*table.Combatant) []patientData {
	patients := []patientData{}
	for _, who := range w.where(some, func(p table.Prognosis) bool { return !p.Well }) {
		patients = append(patients, w.dataOf(who))
	}
	return patients
}
