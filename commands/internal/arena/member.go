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
)

// DecodeMembers returns them with as many rounds left of each effect as when they were saved. An NPC comes without a sheet.
func (e *Arena) DecodeMembers(saved *SavedEncounter) (members []*table.Combatant, err error) {
	for _, body := range saved.Members {
		member := e.Blank()
		if err := json.Unmarshal(body, member); err != nil {
			return nil, fmt.Errorf("decode a member of %s: %w", saved.Name, err)
		}
		members = append(members, member)
		switch {
		case member.CharacterID != 0:
			member.Own = nil
		case saved.Round == 0:
			member.Effects().Remove(LastsRounds)
		default:
			postpone(*member.Effects(), e.Round-saved.Round)
		}
	}
	return members, nil
}

func postpone(effects table.Effects, rounds int) {
	for at, effect := range effects {
		if LastsRounds(effect) {
			effects[at].Until.Round += rounds
		}
	}
}

var copyNumber = regexp.MustCompile(` \d+$`)

// Rejoin numbers copies anew. A number that the GM wrote in a name stays, if that name is free.
func (e *Arena) Rejoin(member *table.Combatant) error {
	_, taken := names.Exact(member.Name, e.Names())
	plain := member.Name
	if member.CharacterID == 0 && (!member.Named || member.Group != "" || taken) {
		plain = copyNumber.ReplaceAllString(member.Name, "")
	}
	numbered := plain != member.Name
	member.Name = plain
	if err := e.Join(member, numbered); err != nil {
		return err
	}
	if member.Own != nil {
		member.Own.Core().Name = member.Name
	}
	return nil
}

// BringOut has a saved encounter join the fight. It names the NPCs who cannot come, with the reason.
func (e *Arena) BringOut(saved *SavedEncounter, isBusy func(*table.Combatant) bool) (absent []string, err error) {
	members, err := e.DecodeMembers(saved)
	if err != nil {
		return nil, err
	}
	for _, member := range members {
		joiner, reason := e.embody(member, isBusy)
		if reason != "" {
			absent = append(absent, prose.Bracketed(member.Name, reason))
		} else if err := e.Rejoin(joiner); err != nil {
			return nil, err
		}
	}
	for _, side := range Sides {
		if degree := saved.Surprised[side]; degree != "" && !e.c.Has(SurpriseOption) {
			if err := e.CatchSide(side, degree); err != nil {
				return nil, err
			}
		}
	}
	return absent, nil
}

// embody gives a saved NPC their sheet as it now is, or says why they cannot come.
func (e *Arena) embody(member *table.Combatant, isBusy func(*table.Combatant) bool) (who *table.Combatant, reason string) {
	if member.CharacterID == 0 {
		return member, ""
	}
	person := roster.Load(e.c, commands.Key(member.CharacterID))
	switch {
	case person == nil:
		return nil, "no longer in the campaign"
	case person.Retired:
		return nil, "retired"
	case e.Playing(person.ID) != nil:
		return nil, "already here"
	case table.HealthOf(e.c.Game).Mortality(person.Sheet) == table.Dead:
		return nil, "dead"
	}
	who = e.Of(person)
	if isBusy(who) {
		return nil, "in another fight"
	}
	member.Name, member.Character = person.Name(), who.Character
	*who = *member
	return who, ""
}
