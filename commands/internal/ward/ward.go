// Package ward is what commands share of health: finding patients, ending episodes and letting time pass.
package ward

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Ward is a scene, seen for the health of those in it.
type Ward struct {
	*scene.Scene
	c *commands.Context
}

func Load(c *commands.Context) Ward { return In(c, scene.Load(c)) }

// In returns the ward of a scene that has been loaded already.
func In(c *commands.Context, s *scene.Scene) Ward { return Ward{Scene: s, c: c} }

func (w Ward) prognosis(who *table.Combatant) table.Prognosis {
	return table.HealthOf(w.c.Game).Prognosis(w.Fight, who)
}

func (w Ward) Where(some []*table.Combatant, wanted func(table.Prognosis) bool) []*table.Combatant {
	return table.Filter(some, func(who *table.Combatant) bool { return wanted(w.prognosis(who)) })
}

// IsAiling is for Where, and keeps the living who are not well.
func IsAiling(p table.Prognosis) bool { return !p.Well && !p.Dead }

// IsHurt keeps those wounded in an episode that has yet to end.
func IsHurt(p table.Prognosis) bool { return p.Hurt }

// IsDying keeps those who will die unless they recover.
func IsDying(p table.Prognosis) bool { return p.Dying }

// IsDoomed keeps those whose death waits for the GM to confirm it.
func IsDoomed(p table.Prognosis) bool { return p.Doomed }

// Active is Everyone but the retired, for whom time stands still.
func (w Ward) Active() []*table.Combatant {
	return slices.DeleteFunc(w.Everyone(), func(who *table.Combatant) bool { return who.Character != nil && who.Character.Retired })
}

// Characters are those of Active who have a sheet of their own in the campaign.
func (w Ward) Characters() []*table.Combatant { return table.CharactersAmong(w.Active()) }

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

// OfParty keeps those of whose health the players may be told.
func OfParty(some []*table.Combatant) []*table.Combatant {
	return slices.DeleteFunc(slices.Clone(some), (*table.Combatant).ActsInSecret)
}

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

func (w Ward) DataOf(who *table.Combatant) PatientData {
	p := w.prognosis(who)
	return PatientData{Name: who.Name, Condition: p.Condition, Notes: p.Notes, DeathPending: p.Doomed, Urgency: p.Urgency}
}

const TimeName = "campaign time"

// FromOption and ToOption are the ends of a button's stretch of time, so that an old or doubled press does nothing.
var FromOption, ToOption = commands.Carried("from"), commands.Carried("to")

// TimeButton lets the GM move the calendar on to a moment, once.
func (w Ward) TimeButton(label string, until table.GameTime) commands.Button {
	pause := Episodes.Get(w.c.Tx, w.c.Channel).Pause
	route := commands.To(TimeName, FromOption.IsNumber(int64(w.Now)), ToOption.IsNumber(int64(until)), PauseOption.IsNumber(pause))
	return commands.Button{Label: label, Route: route}
}

// Elapse moves the calendar towards until for everyone, and ends no episode. The caller saves the scene.
func Elapse(c *commands.Context, s *scene.Scene, until table.GameTime, source dice.Source) table.Account {
	account := table.PassTime(c.Game, s.Fight, In(c, s).Active(), until, source)
	records.Calendar.Save(c.Tx, records.Only, &table.Calendar{Now: s.Now})
	return account
}
