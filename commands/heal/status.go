package heal

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var statusCommand = &commands.Command{
	Name: "heal status", Description: "See who is wounded, sick or disabled, and what comes next for them", Example: "/heal status",
	Access: commands.Players, Run: runStatus,
}

type statusData struct {
	Patients []patientData `json:"patients"`
}

func runStatus(c *commands.Context) (commands.Reply, error) {
	w := load(c)
	characters := table.CharactersAmong(w.active())
	if !c.IsGM() {
		characters = ofParty(characters)
	}
	patients := w.ailing(characters)
	slices.SortStableFunc(patients, func(a, b patientData) int { return b.urgency - a.urgency })
	reply := commands.Whisper(describe(patients), "It is "+w.Now.String()+".")
	reply.Data = commands.DataOf(statusData{patients})
	if c.IsGM() {
		return reply.With(Verdicts(c, w.Scene, characters...)...), nil
	}
	return reply, nil
}

func describe(patients []patientData) string {
	if len(patients) == 0 {
		return "Everyone is well."
	}
	var lines []string
	for _, patient := range patients[:min(len(patients), mostLines)] {
		lines = append(lines, prose.Dotted(markup.Boldf("%s is %s", patient.Name, patient.Condition), markup.Clean(prose.Dotted(patient.Notes...))))
	}
	if left := len(patients) - mostLines; left > 0 {
		lines = append(lines, fmt.Sprintf("… and %d more, in no greater danger. /character show has each.", left))
	}
	return commands.Lines(lines...)
}
