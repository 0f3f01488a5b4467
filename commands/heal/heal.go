// Package heal is what every game has of healing: /heal status, and what the end of an episode and passing time do to wounds.
package heal

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Families are the package's commands. Each game adds its own to /heal.
var Families = []*commands.Family{
	{
		Name: "heal", Description: "Wounds, poisons, diseases and death", Commands: []*commands.Command{statusCommand},
		Pages: aidPages, Parts: aidParts,
	},
	{Name: "session", Commands: []*commands.Command{episodeCommand}, Kinds: []storage.Stored{ward.Episodes}},
	{Name: "campaign", Commands: []*commands.Command{timeCommand}, Kinds: []storage.Stored{records.Calendar}},
}

// maxLines is how much of a long account a reply tells. The rest is behind a button.
const maxLines = 20

// A clinic is the ward as a command looks over it, or lets time pass in it.
type clinic struct {
	ward.Ward
	c *commands.Context
}

func load(c *commands.Context) clinic { return clinic{Ward: ward.Load(c), c: c} }

// report is Report for an account of any length. Its last steps are always told.
func (w clinic) report(account, last table.Account) commands.Reply {
	reply := w.Report(append(account, last...))
	lines := strings.Split(reply.Text, "\n")
	if left := len(lines) - len(last) - maxLines; left > 1 {
		more := fmt.Sprintf("… and %d more lines. /heal status shows who is still ailing.", left)
		reply.Text = commands.Lines(slices.Replace(lines, maxLines, maxLines+left, more)...)
		reply.Buttons = []commands.Button{logbook.OpenButton(w.c, "Details")}
	}
	return reply
}

// unwell lists those who are not well, the dead included.
func (w clinic) unwell(some []*table.Combatant) []ward.PatientData {
	patients := []ward.PatientData{}
	for _, who := range w.Where(some, func(p table.Prognosis) bool { return !p.Well }) {
		patients = append(patients, w.DataOf(who))
	}
	return patients
}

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
