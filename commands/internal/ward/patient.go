package ward

import (
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// maxNamed is how many a sentence names.
const maxNamed = 5

// Subject begins a sentence about some, of whom it names only the party: "Ada and Bo are".
func Subject(some []*table.Combatant) string { return SubjectInFull(OfParty(some)) }

// SubjectInFull is Subject for the GM.
func SubjectInFull(some []*table.Combatant) string {
	names := table.NamesOf(some)
	switch count := len(names); {
	case count == 0:
		return "someone is"
	case count == 1:
		return names[0] + " is"
	case count > maxNamed:
		return fmt.Sprintf("%s and %d more are", strings.Join(names[:maxNamed-1], ", "), count-maxNamed+1)
	default:
		return prose.And(names) + " are"
	}
}

// PatientData is someone's health, for scripts.
type PatientData struct {
	Name      string   `json:"name"`
	Condition string   `json:"condition"`
	Notes     []string `json:"notes,omitempty"`
	// DeathPending waits for the GM.
	DeathPending bool `json:"death_pending,omitempty"`
	// Urgency orders a list, greatest first.
	Urgency int `json:"-"`
}

// DataOf describes a patient.
func (w Ward) DataOf(who *table.Combatant) PatientData {
	p := w.prognosis(who)
	return PatientData{Name: who.Name, Condition: p.Condition, Notes: p.Notes, DeathPending: p.Doomed, Urgency: p.Urgency}
}
