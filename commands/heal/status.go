package heal

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword"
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
	if _, err := commands.RulesOf[firesword.Game](c); err != nil {
		return commands.Reply{}, err
	}
	w := load(c)
	characters := table.CharactersAmong(w.active())
	if !c.IsGM() {
		characters = ofParty(characters)
	}
	patients := w.ailing(characters)
	lines := make([]string, len(patients))
	for i, patient := range patients {
		lines[i] = commands.Dotted(markup.Boldf("%s is %s", patient.Name, patient.Condition), markup.Clean(commands.Dotted(patient.Notes...)))
	}
	if len(patients) == 0 {
		lines = []string{"Everyone is well."}
	}
	reply := commands.Whisper(slices.Concat(lines, []string{"It is " + w.Now.String() + "."})...)
	reply.Data = commands.DataOf(statusData{patients})
	if c.IsGM() {
		return reply.With(Verdicts(c, w.Scene, characters...)...), nil
	}
	return reply, nil
}
