// Package scene gathers those whom a command can act on: the channel's fight, if it has one, and the campaign's characters.
package scene

import (
	"fmt"
	"maps"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Scene is a channel as one command finds it. Without a fight, its Fight has round 0 and no combatants.
type Scene struct {
	*table.Fight
	c       *commands.Context
	channel string
	// others are the characters met so far who are not in the fight.
	others []*table.Combatant
}

// Load returns the scene in the command's channel, which must have a campaign.
func Load(c *commands.Context) *Scene { return LoadAt(c, c.Channel) }

func LoadAt(c *commands.Context, channel string) *Scene {
	setting := &table.Fight{Settings: c.Campaign.Settings, GMs: c.Campaign.GMs, Difficulty: c.Campaign.DifficultyIn(channel)}
	s := &Scene{Fight: setting, c: c, channel: channel}
	setting.People = s.everyoneEvenUnknown
	c.Watch(func() []*table.Combatant { return slices.Concat(s.Combatants, s.others) })
	s.Now = records.Calendar.Get(c.Tx, records.Only).Now
	if !records.Fights.Load(c.Tx, channel, s.Fight) {
		return s
	}
	_, s.Combatants = records.Combatants.LoadAll(c.Tx, channel+"/", s.Blank)
	for _, combatant := range s.Combatants {
		combatant.LimitSecrets()
		if combatant.CharacterID != 0 {
			combatant.Own, combatant.Character = nil, roster.Load(c, commands.Key(combatant.CharacterID))
		}
	}
	return s
}

// Of returns the scene that a page of /play is being drawn from.
func Of(c *commands.Context, draft *commands.Draft) *Scene {
	s := &Scene{Fight: draft.Fight, c: c, channel: c.Channel}
	if draft.Who != nil && draft.Who.ID == 0 {
		s.others = append(s.others, draft.Who)
	}
	return s
}

// Blank returns a combatant to decode into, or to fill in.
func (s *Scene) Blank() *table.Combatant { return s.c.BlankCombatant() }

func (s *Scene) Fighting() bool { return s.ID != 0 }

// Of returns a character as the rules meet them. Of one who has been met before, it keeps the copy that it has.
func (s *Scene) Of(person *table.Character) *table.Combatant {
	if combatant := s.metBefore(person.ID); combatant != nil {
		return combatant
	}
	return s.meet(person)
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

func (s *Scene) meet(person *table.Character) *table.Combatant {
	combatant := &table.Combatant{
		Name: person.Name(), Side: table.Party, Named: true, CharacterID: person.ID, Character: person, State: s.c.BlankState(),
	}
	if person.NPC {
		combatant.Side = table.Foes
	}
	s.others = append(s.others, combatant)
	return combatant
}

// Everyone lists those who exist for the caller: the fight's combatants, then the campaign's other characters by name.
func (s *Scene) Everyone() []*table.Combatant {
	known := slices.DeleteFunc(slices.Clone(s.Combatants), func(who *table.Combatant) bool {
		return !s.c.Sees(who) && s.c.User != "" && (who.Character == nil || !s.c.Knows(who.Character))
	})
	return s.withBystanders(known, roster.List(s.c))
}

// everyoneEvenUnknown is for the rules, whose spells and spirits reach those of whom the caller knows nothing.
func (s *Scene) everyoneEvenUnknown() []*table.Combatant {
	return s.withBystanders(slices.Clone(s.Combatants), roster.ListEvenUnknown(s.c))
}

func (s *Scene) withBystanders(all []*table.Combatant, people []*records.Listing) []*table.Combatant {
	for _, person := range people {
		if person.Retired {
			continue
		}
		combatant := s.metBefore(person.ID)
		if combatant == nil {
			combatant = s.meet(roster.Load(s.c, commands.Key(person.ID)))
		}
		// One who has just left the fight still has their number in it.
		if s.Playing(person.ID) == nil {
			all = append(all, combatant)
		}
	}
	return all
}

// Save stores the fight and everyone who has been met. What has not changed costs no write.
func (s *Scene) Save() {
	s.bringIntoSight(nil)
	if s.Fighting() {
		records.Fights.Save(s.c.Tx, s.channel, s.Fight)
	}
	for _, combatant := range s.Combatants {
		records.Combatants.Save(s.c.Tx, Key(s.channel, combatant), combatant)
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
	records.Combatants.Delete(s.c.Tx, Key(s.channel, leaver))
	s.Remove(leaver)
	s.others = append(s.others, leaver)
}

// Key is that of a combatant's document. It pads the id, so that combatants load in the order that they joined.
func Key(channel string, combatant *table.Combatant) string {
	return fmt.Sprintf("%s/%06d", channel, combatant.ID)
}

// bringIntoSight numbers those whom the players see for the first time, also in the account of how that came about.
// An NPC in plain sight has been met.
func (s *Scene) bringIntoSight(account table.Account) {
	replacements := map[string]string{}
	for _, each := range s.Combatants {
		replacements[each.Name] = each.Name
		if person := each.Character; person != nil && !each.Hidden && !person.IsKnown() {
			person.SetMet(true)
		}
	}
	renamed := s.Sight()
	if len(renamed) == 0 {
		return
	}
	maps.Copy(replacements, renamed)
	for at := range account {
		step := &account[at]
		step.Text, step.Figures = names.Substitute(step.Text, replacements), names.Substitute(step.Figures, replacements)
		if step.Blow == nil {
			continue
		}
		for i, remark := range step.Blow.Remarks {
			step.Blow.Remarks[i] = names.Substitute(remark, replacements)
		}
	}
}
