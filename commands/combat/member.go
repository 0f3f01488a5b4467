package combat

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// isSavable leaves out the party's characters, who join each fight for themselves.
func isSavable(c *table.Combatant) bool {
	return c.Character == nil || c.Character.NPC || c.Side == table.Foes
}

// encodeMembers keeps a creature whole. Of an NPC it keeps who they are and how they stand, since their sheet lives on.
func (e *encounter) encodeMembers(members []*table.Combatant) (encoded []json.RawMessage, err error) {
	for _, member := range members {
		fresh := *member
		fresh.Order.Target, fresh.Ready, fresh.Casting, fresh.Engaging, fresh.State = 0, false, nil, 0, e.rules.NewState()
		if fresh.Order.Assumed {
			fresh.Order = table.Order{}
		}
		body, err := json.Marshal(fresh)
		if err != nil {
			return nil, fmt.Errorf("encode %s: %w", member.Name, err)
		}
		encoded = append(encoded, body)
	}
	return encoded, nil
}

// describeUnsaved names all of the fight that saving these members leaves behind.
func (e *encounter) describeUnsaved(members []*table.Combatant) string {
	var unsaved []string
	for _, each := range e.Combatants {
		switch {
		case !isSavable(each):
			unsaved = append(unsaved, each.Name+" (of the party)")
		case !slices.Contains(members, each):
			unsaved = append(unsaved, each.Name+" (down)")
		case each.Casting != nil || each.Engaging != 0:
			unsaved = append(unsaved, each.Name+"'s declared magic")
		case each.Order.Target != 0 && !each.Order.Assumed:
			unsaved = append(unsaved, each.Name+"'s target")
		}
		if each.Character == nil || !slices.Contains(members, each) {
			continue
		}
		for _, effect := range *each.Effects() {
			if lastsRounds(effect) && (!table.IsSurprise(effect) || e.SurpriseOf(each.Side) == "") {
				unsaved = append(unsaved, effect.Name+" on "+each.Name)
			}
		}
	}
	return prose.Labelled("Not saved", unsaved)
}

// decodeMembers returns them with as many rounds left of each effect as when they were saved. An NPC comes without a sheet.
func (e *encounter) decodeMembers(saved *SavedEncounter) (members []*table.Combatant, err error) {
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
			member.Effects().Remove(lastsRounds)
		default:
			postpone(*member.Effects(), e.Round-saved.Round)
		}
	}
	return members, nil
}

func postpone(effects table.Effects, rounds int) {
	for at, effect := range effects {
		if lastsRounds(effect) {
			effects[at].Until.Round += rounds
		}
	}
}

var copyNumber = regexp.MustCompile(` \d+$`)

// rejoin numbers copies anew. A number that the GM wrote in a name stays, if that name is free.
func (e *encounter) rejoin(member *table.Combatant) error {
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

// bringOut has a saved encounter join the fight. It names the NPCs who cannot come, with the reason.
func (e *encounter) bringOut(saved *SavedEncounter, isBusy func(*table.Combatant) bool) (absent []string, err error) {
	members, err := e.decodeMembers(saved)
	if err != nil {
		return nil, err
	}
	for _, member := range members {
		joiner, reason := e.embody(member, isBusy)
		if reason != "" {
			absent = append(absent, prose.Bracketed(member.Name, reason))
		} else if err := e.rejoin(joiner); err != nil {
			return nil, err
		}
	}
	for _, side := range sides {
		if degree := saved.Surprised[side]; degree != "" && !e.c.Has(surpriseOption) {
			if err := e.catchSide(side, degree); err != nil {
				return nil, err
			}
		}
	}
	return absent, nil
}

// embody gives a saved NPC their sheet as it now is, or says why they cannot come.
func (e *encounter) embody(member *table.Combatant, isBusy func(*table.Combatant) bool) (who *table.Combatant, reason string) {
	if member.CharacterID == 0 {
		return member, ""
	}
	person := character.Load(e.c, commands.Key(member.CharacterID))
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
