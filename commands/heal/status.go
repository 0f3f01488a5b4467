package heal

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

var statusCommand = &commands.Command{
	Name: "heal status", Description: "See who is wounded, sick or disabled, and what comes next for them", Example: "/heal status",
	Access: commands.Players, Run: runStatus,
}

type statusData struct {
	Patients []ward.PatientData `json:"patients"`
}

func runStatus(c *commands.Context) (commands.Reply, error) {
	w := load(c)
	characters := w.Characters()
	if !c.IsGM() {
		characters = ward.OfParty(characters)
	}
	patients := w.unwell(characters)
	slices.SortStableFunc(patients, func(a, b ward.PatientData) int { return b.Urgency - a.Urgency })
	reply := commands.Whisper(describe(patients), "It is "+w.Now.String()+".")
	reply.Data = commands.DataOf(statusData{patients})
	if c.IsGM() {
		return reply.With(ward.Verdicts(c, w.Scene, characters...)...), nil
	}
	return reply, nil
}

func describe(patients []ward.PatientData) string {
	if len(patients) == 0 {
		return "Everyone is well."
	}
	var lines []string
	for _, patient := range patients[:min(len(patients), maxLines)] {
		headline := markup.Boldf("%s is %s", patient.Name, patient.Condition)
		lines = append(lines, prose.Dotted(headline, markup.Clean(prose.Dotted(patient.Notes...))))
	}
	if left := len(patients) - maxLines; left > 0 {
		lines = append(lines, fmt.Sprintf("… and %d more, in no greater danger. /character show has each.", left))
	}
	return commands.Lines(lines...)
}
