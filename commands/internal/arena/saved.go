package arena

import (
	"encoding/json"
	"fmt"
	"regexp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// A SavedEncounter is creatures and NPCs kept ready for a later fight.
type SavedEncounter struct {
	Name string `json:"name"`
	// Members are combatants, which only a game can decode.
	Members []json.RawMessage `json:"members"`
	// Round is the one in which it was saved, from which its members' effects count. Without one, those effects are over.
	Round int `json:"round,omitempty"`
	// Surprised are the sides that were caught off guard in that round.
	Surprised map[table.Side]table.Surprise `json:"surprised,omitempty"`
	Legendary bool                          `json:"legendary,omitempty"`
	// Note is for the GM. Loot is as the GM wrote it, and is rolled when a fight that it came to ends.
	Note string   `json:"note,omitempty"`
	Loot []string `json:"loot,omitempty"`
}

// SavedEncounters are keyed by their folded names.
var SavedEncounters = storage.Kind[SavedEncounter]{
	Name: "encounter", Heading: func(s *SavedEncounter) (string, string) { return s.Name, "" },
}

func SavedNames(c *commands.Context) []string {
	return prose.Each(SavedEncounters.Headings(c.Tx), func(heading storage.Heading) string { return heading.Name })
}

// DecodeMembers returns an encounter's members, whose effects have as many rounds left as when it was saved.
// An NPC comes without a sheet.
func (a *Arena) DecodeMembers(saved *SavedEncounter) (members []*table.Combatant, err error) {
	for _, body := range saved.Members {
		member := a.Blank()
		if err := json.Unmarshal(body, member); err != nil {
			return nil, fmt.Errorf("decode a member of %s: %w", saved.Name, err)
		}
		members = append(members, member)
		switch {
		case member.CharacterID != 0:
			member.Own = nil
		case saved.Round == 0:
			member.Effects().Remove(table.Effect.LastsRounds)
		default:
			postpone(*member.Effects(), a.Round-saved.Round)
		}
	}
	return members, nil
}

func postpone(effects table.Effects, rounds int) {
	for at, effect := range effects {
		if effect.LastsRounds() {
			effects[at].Until.Round += rounds
		}
	}
}

var copyNumber = regexp.MustCompile(` \d+$`)

// Rejoin has a saved member join, numbering copies anew. A number that the GM wrote in a name stays, if that name is free.
func (a *Arena) Rejoin(member *table.Combatant) error {
	_, taken := names.Exact(member.Name, a.Names())
	plain := member.Name
	if member.CharacterID == 0 && (!member.Named || member.Group != "" || taken) {
		plain = copyNumber.ReplaceAllString(member.Name, "")
	}
	numbered := plain != member.Name
	member.Name = plain
	if err := a.Join(member, numbered); err != nil {
		return err
	}
	if member.Own != nil {
		member.Own.Core().Name = member.Name
	}
	return nil
}

// maxFightLoot is how many lines of loot one fight gathers from its encounters.
const maxFightLoot = 30

// BringOut has a saved encounter join the fight. It names the NPCs who cannot come, with the reason.
func (a *Arena) BringOut(saved *SavedEncounter, isBusy func(*table.Combatant) bool) (absent []string, err error) {
	members, err := a.DecodeMembers(saved)
	if err != nil {
		return nil, err
	}
	for _, member := range members {
		joiner, reason := a.embody(member, isBusy)
		if reason != "" {
			absent = append(absent, prose.Bracketed(member.Name, reason))
		} else if err := a.Rejoin(joiner); err != nil {
			return nil, err
		}
	}
	a.Loot = append(a.Loot, saved.Loot[:min(len(saved.Loot), max(0, maxFightLoot-len(a.Loot)))]...)
	for _, side := range Sides {
		if degree := saved.Surprised[side]; degree != "" && !a.c.Has(SurpriseOption) {
			if err := a.CatchSide(side, degree); err != nil {
				return nil, err
			}
		}
	}
	return absent, nil
}

// embody gives a saved NPC their sheet as it now is, or says why they cannot come.
func (a *Arena) embody(member *table.Combatant, isBusy func(*table.Combatant) bool) (who *table.Combatant, reason string) {
	if member.CharacterID == 0 {
		return member, ""
	}
	person := roster.Load(a.c, commands.Key(member.CharacterID))
	switch {
	case person == nil:
		return nil, "no longer in the campaign"
	case person.Retired:
		return nil, "retired"
	case a.Playing(person.ID) != nil:
		return nil, "already here"
	case table.HealthOf(a.c.Game).Mortality(person.Sheet) == table.Dead:
		return nil, "dead"
	}
	who = a.Of(person)
	if isBusy(who) {
		return nil, "in another fight"
	}
	member.Name, member.Character = person.Name(), who.Character
	*who = *member
	return who, ""
}
