package heal

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/history"
	"lawspeaker/commands/records"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// mostLines is how much of a long account a reply tells. The rest is behind a button.
const mostLines = 20

// A ward is a scene, seen for the health of those in it.
type ward struct {
	*scene.Scene
	c *commands.Context
}

func wardOf(c *commands.Context, s *scene.Scene) ward { return ward{Scene: s, c: c} }

func load(c *commands.Context) ward { return wardOf(c, scene.Load(c)) }

func (w ward) prognosis(who *table.Combatant) table.Prognosis {
	return table.HealthOf(w.c.Game).Prognosis(w.Fight, who)
}

func (w ward) where(some []*table.Combatant, wanted func(table.Prognosis) bool) []*table.Combatant {
	return slices.DeleteFunc(slices.Clone(some), func(who *table.Combatant) bool { return !wanted(w.prognosis(who)) })
}

func (w ward) hurt(some []*table.Combatant) []*table.Combatant {
	return w.where(some, func(p table.Prognosis) bool { return p.Hurt })
}

func (w ward) dying(some []*table.Combatant) []*table.Combatant {
	return w.where(some, func(p table.Prognosis) bool { return p.Dying })
}

func (w ward) doomed(some []*table.Combatant) []*table.Combatant {
	return w.where(some, func(p table.Prognosis) bool { return p.Doomed })
}

// active is Everyone but the retired, for whom time stands still.
func (w ward) active() []*table.Combatant {
	return slices.DeleteFunc(w.Everyone(), func(who *table.Combatant) bool { return who.Character != nil && who.Character.Retired })
}

// Fighters gives the channel of each character who is in a fight. It peeks, so as to stand in the way of no undo there.
func Fighters(c *commands.Context) map[int64]string {
	type fighter struct {
		Character int64 `json:"character"`
	}
	channels, fighters := map[int64]string{}, storage.Kind[fighter]{Name: records.Combatants.Name}
	for _, heading := range fighters.Headings(c.Tx) {
		if found := new(fighter); fighters.Peek(c.Tx, heading.Key, found) && found.Character != 0 {
			channels[found.Character], _, _ = strings.Cut(heading.Key, "/")
		}
	}
	return channels
}

// report is Report for an account of any length. Its last steps are always told.
func (w ward) report(account, last table.Account) commands.Reply {
	reply := w.Report(append(account, last...))
	lines := strings.Split(reply.Text, "\n")
	if left := len(lines) - len(last) - mostLines; left > 1 {
		reply.Text = commands.Lines(slices.Replace(lines, mostLines, mostLines+left, fmt.Sprintf("… and %d more lines. /heal status shows who is still ailing.", left))...)
		reply.Buttons = []commands.Button{history.OpenButton(w.c, "Details")}
	}
	return reply
}

func ofParty(some []*table.Combatant) []*table.Combatant {
	return slices.DeleteFunc(slices.Clone(some), func(who *table.Combatant) bool { return who.Offstage() })
}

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
