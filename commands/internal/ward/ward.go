// Package ward is what commands share of health: finding patients, ending episodes and letting time pass.
package ward

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Ward is a scene, seen for the health of those in it.
type Ward struct {
	*scene.Scene
	c *commands.Context
}

// Load returns the ward of the command's channel.
func Load(c *commands.Context) Ward { return of(c, scene.Load(c)) }

func of(c *commands.Context, s *scene.Scene) Ward { return Ward{Scene: s, c: c} }

func (w Ward) prognosis(who *table.Combatant) table.Prognosis {
	return table.HealthOf(w.c.Game).Prognosis(w.Fight, who)
}

// Where keeps those whose prognosis is wanted.
func (w Ward) Where(some []*table.Combatant, wanted func(table.Prognosis) bool) []*table.Combatant {
	return slices.DeleteFunc(slices.Clone(some), func(who *table.Combatant) bool { return !wanted(w.prognosis(who)) })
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
	return slices.DeleteFunc(slices.Clone(some), (*table.Combatant).Offstage)
}
