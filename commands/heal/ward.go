package heal

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/history"
	"lawspeaker/commands/records"
	"lawspeaker/commands/scene"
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
