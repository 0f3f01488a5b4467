package heal

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/table"
)

// mostLines is how much of a long account a reply tells. The rest is behind a button.
const mostLines = 20

func load(c *commands.Context) clinic { return clinicOf(c, scene.Load(c)) }

func (w clinic) dying(some []*table.Combatant) []*table.Combatant {
	return w.Where(some, func(p table.Prognosis) bool { return p.Dying })
}

// report is Report for an account of any length. Its last steps are always told.
func (w clinic) report(account, last table.Account) commands.Reply {
	reply := w.Report(append(account, last...))
	lines := strings.Split(reply.Text, "\n")
	if left := len(lines) - len(last) - mostLines; left > 1 {
		reply.Text = commands.Lines(slices.Replace(lines, mostLines, mostLines+left, fmt.Sprintf("… and %d more lines. /heal status shows who is still ailing.", left))...)
		reply.Buttons = []commands.Button{logbook.OpenButton(w.c, "Details")}
	}
	return reply
}

// A clinic is the ward as a command looks over it, or lets time pass in it.
type clinic struct {
	ward.Ward
	c *commands.Context
}

func clinicOf(c *commands.Context, s *scene.Scene) clinic { return clinic{Ward: ward.Of(c, s), c: c} }
