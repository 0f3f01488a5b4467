package scene

import (
	"cmp"
	"slices"

	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// A silhouette is as much of a combatant as a list of names needs.
type silhouette struct {
	ID        int         `json:"id"`
	Name      string      `json:"name"`
	Side      table.Side  `json:"side"`
	Character int64       `json:"character"`
	Hidden    bool        `json:"hidden"`
	PlainName string      `json:"plain_name"`
	Sighted   int         `json:"sighted"`
	Back      bool        `json:"back"`
	Group     string      `json:"group"`
	Signs     table.Signs `json:"signs"`
}

// Gather does what Load puts off while an option is being typed: it reads the time and the fight. Even then, most of each
// combatant is loaded only when Sheet is called, so that a keystroke in a large fight stays quick.
func (s *Scene) Gather() *Scene {
	if !s.ungathered {
		return s
	}
	if s.ungathered = false; !s.loadFrame() {
		return s
	}
	seen := storage.Outlines[silhouette](s.c.Tx, records.Combatants.Name, s.channel+"/")
	slices.SortFunc(seen, func(a, b *silhouette) int { return cmp.Compare(a.ID, b.ID) })
	people := map[int64]*table.Character{}
	for _, each := range roster.OutlinesEvenOfUnknown(s.c) {
		people[each.ID] = &each.Character
	}
	all := make([]table.Combatant, len(seen))
	s.Combatants = make([]*table.Combatant, len(seen))
	for at, each := range seen {
		all[at] = table.Combatant{
			ID: each.ID, Name: each.Name, Side: each.Side, CharacterID: each.Character, Character: people[each.Character],
			Hidden: each.Hidden, PlainName: each.PlainName, Sighted: each.Sighted, Back: each.Back, Group: each.Group, OwnSigns: each.Signs,
		}
		s.Combatants[at] = s.readLater(&all[at])
	}
	return s
}

func (s *Scene) readLater(combatant *table.Combatant) *table.Combatant {
	combatant.Unread = func() {
		if combatant.Unread = nil; combatant.ID != 0 {
			blank := s.Blank()
			combatant.Own, combatant.State = blank.Own, blank.State
			records.Combatants.Load(s.c.Tx, s.key(combatant), combatant)
		}
		if combatant.Character != nil && combatant.Character.Sheet == nil {
			s.loadCharacter(combatant)
		}
	}
	return combatant
}

// evidentActor is Actor where that is plain without gathering the fight. Most suggestions come from their sheet alone.
func (s *Scene) evidentActor() *table.Combatant {
	if !s.ungathered {
		return nil
	}
	switch person, err := roster.Chosen(s.c); {
	case err != nil:
		return nil
	case s.c.Has(ActorOption) && !names.Same(person.Name(), s.c.Text(ActorOption)):
		return nil
	case !s.c.Has(ActorOption) && !s.c.IsGM() && !person.Fighting && s.Fighting():
		return nil
	default:
		return s.Of(person)
	}
}

// SpellsInSight lists, once each, the spells that are up on those whose magic the caller may know.
func (s *Scene) SpellsInSight() (spells []string) {
	for _, who := range s.Everyone() {
		for _, spell := range who.Signs().Spells {
			if s.KnowsMagicOn(who) && !slices.Contains(spells, spell) {
				spells = append(spells, spell)
			}
		}
	}
	return spells
}
