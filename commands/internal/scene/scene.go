// Package scene gathers those whom a command can act on: the channel's fight, if it has one, and the campaign's characters.
package scene

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
)

// A Scene is a channel as one command finds it. Without a fight, its Fight has round 0 and no combatants.
type Scene struct {
	*table.Fight
	c       *commands.Context
	channel string
	// others are the characters met so far who are not in the fight.
	others []*table.Combatant
	// ungathered is set while an option is being typed, until Gather is called.
	ungathered bool
}

// Load returns the scene in the command's channel, which must have a campaign.
func Load(c *commands.Context) *Scene { return LoadAt(c, c.Channel) }

// LoadAt is Load for any channel of the campaign.
func LoadAt(c *commands.Context, channel string) *Scene {
	setting := &table.Fight{Settings: c.Campaign.Settings, GMs: c.Campaign.GMs, Difficulty: c.Campaign.DifficultyIn(channel)}
	s := &Scene{Fight: setting, c: c, channel: channel, ungathered: c.Completing}
	setting.People = s.everyoneEvenUnknown
	c.Watch(func() []*table.Combatant { return slices.Concat(s.Combatants, s.others) })
	if !s.ungathered && s.loadFrame() {
		_, s.Combatants = records.Combatants.LoadAll(c.Tx, channel+"/", s.Blank)
		for _, combatant := range s.Combatants {
			s.loadCharacter(combatant)
		}
	}
	return s
}

// loadFrame reads the time and the fight without its combatants. It reports whether there is one.
func (s *Scene) loadFrame() bool {
	s.Now = records.Calendar.Get(s.c.Tx, records.Only).Now
	return records.Fights.Load(s.c.Tx, s.channel, s.Fight)
}

func (s *Scene) loadCharacter(combatant *table.Combatant) {
	combatant.Withhold()
	if combatant.CharacterID != 0 {
		combatant.Own, combatant.Character = nil, roster.Load(s.c, commands.Key(combatant.CharacterID))
	}
}

// Blank returns a combatant to decode into, or to fill in.
func (s *Scene) Blank() *table.Combatant { return s.c.BlankCombatant() }

// Fighting reports whether the channel has a fight.
func (s *Scene) Fighting() bool { return s.Gather().ID != 0 }

// Of returns a character as the rules meet them. Of one who has been met before, it keeps the copy that it has.
func (s *Scene) Of(person *table.Character) *table.Combatant {
	combatant := s.metBefore(person.ID)
	if combatant == nil {
		return s.meet(person, person.Name())
	}
	if combatant.Unread != nil {
		combatant.Character = person
		combatant.Unread()
	}
	return combatant
}

func (s *Scene) metBefore(id int64) *table.Combatant {
	if combatant := s.Playing(id); combatant != nil {
		return combatant
	}
	if at := slices.IndexFunc(s.others, func(other *table.Combatant) bool { return other.CharacterID == id }); at >= 0 {
		return s.others[at]
	}
	return nil
}

func (s *Scene) meet(person *table.Character, name string) *table.Combatant {
	combatant := &table.Combatant{Name: name, Side: table.Party, Named: true, CharacterID: person.ID, Character: person, State: s.c.BlankState()}
	if person.NPC {
		combatant.Side = table.Foes
	}
	s.others = append(s.others, combatant)
	return combatant
}

// Everyone lists those who exist for the caller: the fight's combatants, then the campaign's other characters by name.
func (s *Scene) Everyone() []*table.Combatant {
	known := slices.DeleteFunc(slices.Clone(s.Gather().Combatants), func(who *table.Combatant) bool {
		return !s.c.Sees(who) && s.c.User != "" && (who.Character == nil || !s.c.Knows(who.Character))
	})
	return s.withBystanders(known, roster.Outlines(s.c))
}

// everyoneEvenUnknown is for the rules, whose spells and spirits reach those of whom the caller knows nothing.
func (s *Scene) everyoneEvenUnknown() []*table.Combatant {
	return s.withBystanders(slices.Clone(s.Gather().Combatants), roster.OutlinesEvenOfUnknown(s.c))
}

func (s *Scene) withBystanders(all []*table.Combatant, roster []*table.Outline) []*table.Combatant {
	for _, each := range roster {
		if each.Retired {
			continue
		}
		if combatant := s.listed(each); combatant.ID == 0 {
			all = append(all, combatant)
		}
	}
	return all
}

// listed is Of for a character on the roster.
func (s *Scene) listed(person *table.Outline) *table.Combatant {
	switch combatant := s.metBefore(person.ID); {
	case combatant != nil:
		return combatant
	case s.c.Completing:
		return s.readLater(s.meet(&person.Character, person.Name))
	default:
		return s.meet(roster.Load(s.c, commands.Key(person.ID)), person.Name)
	}
}

// Save stores the fight and everyone who has been met. What has not changed costs no write.
func (s *Scene) Save() {
	s.bringIntoSight(nil)
	if s.Fighting() {
		records.Fights.Save(s.c.Tx, s.channel, s.Fight)
	}
	for _, combatant := range s.Combatants {
		records.Combatants.SaveWith(s.c.Tx, s.key(combatant), combatant, func() {
			if combatant.Own != nil {
				combatant.OwnSigns = table.SignsOf(s.c.Game, combatant.Own)
			}
		})
	}
	for _, person := range s.met() {
		roster.Save(s.c, person.Character)
	}
}

// met lists the characters who have been loaded, each once.
func (s *Scene) met() []*table.Combatant {
	others := slices.DeleteFunc(slices.Clone(s.others), func(other *table.Combatant) bool { return s.Playing(other.CharacterID) != nil })
	return slices.DeleteFunc(slices.Concat(s.Combatants, others), func(c *table.Combatant) bool { return c.Character == nil })
}

// Dismiss takes a combatant out of the fight. Their character is still saved.
func (s *Scene) Dismiss(leaver *table.Combatant) {
	records.Combatants.Delete(s.c.Tx, s.key(leaver))
	s.Remove(leaver)
	s.others = append(s.others, leaver)
}

// key pads the id, so that combatants load in the order that they joined.
func (s *Scene) key(combatant *table.Combatant) string {
	return fmt.Sprintf("%s/%06d", s.channel, combatant.ID)
}
