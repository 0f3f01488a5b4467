package quests

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// away is the effect that stops the pay of a quester's titles.
const away = "On a quest"

// outside is the effect of a quester who has yet to enter a legendary scene.
const outside = "Off the legendary plane"

// OffPlane is borne by anyone who has no part in a legendary scene. Spirit combat is on a d30 all the same (pp. 35, 128).
var OffPlane = table.Modifiers{{Aspect: skills.OffPlane, Except: []string{spirits.Tag}}}

// unentered leaves out blows and hostile spells, since destined opposition is always fought on a d30 (pp. 128-129).
var unentered = table.Modifiers{{
	Aspect: skills.Unentered, Except: []string{spirits.Tag, "attack", "missile", "parry", "unarmed", sheet.Dodge, "hostile", "resist"},
}}

// Join answers the call. One who comes late makes the sacrifice at once.
func (q *Quest) Join(r *sheet.Rite, who *table.Combatant) error {
	part := q.Part(who.CharacterID)
	switch {
	case who.Character == nil:
		return refusal.Newf("Only a character can go on a quest.")
	case part != nil && !part.Gone:
		return refusal.Newf("%s is already on the quest.", who.Name)
	case slices.Contains(who.Effects().Names(), away):
		return refusal.Newf("%s is on a quest in another channel.", who.Name)
	case part == nil && len(q.Questers) >= MaxQuesters:
		return refusal.Newf("A quest takes at most %d.", MaxQuesters)
	case part == nil:
		part = &Quester{Character: who.CharacterID}
		q.Questers = append(q.Questers, part)
	}
	part.Gone = false
	if q.Stage == Call {
		q.Stage = Decision
	}
	r.Announce("%s answers the call", who.Name)
	r.Figured(who, "", WillWords(part.Will(who)))
	if q.Stage.Before(Sacrifice) {
		return nil
	}
	if err := commit(r, who, part); err != nil {
		return err
	}
	return q.keepOut(who, part)
}

// keepOut leaves on the normal plane one who has not paid a legendary scene's toll (p. 128).
func (q *Quest) keepOut(who *table.Combatant, part *Quester) error {
	if !q.Scene.Legendary || q.Scene.Toll == 0 || part.Entered == q.Scene.Number {
		return nil
	}
	return who.Effects().Add(table.Effect{Name: outside, Modifiers: unentered})
}

// Decline refuses the call, or walks away from the quest.
func (q *Quest) Decline(r *sheet.Rite, who *table.Combatant) {
	r.Announce("%s turns away from %s", who.Name, q.Name)
	if part := q.Part(who.CharacterID); part != nil && !part.Gone {
		part.Gone, part.Compelled = true, ""
		release(who, part)
	}
	if s := sheet.Of(who); q.Sponsor != "" && (s.Holds(q.Sponsor, sheet.Devotee) || s.Holds(q.Sponsor, sheet.Champion)) {
		r.Say("%s can compel a devotee or a champion, and the GM may take that rank away (p. 127).", q.Sponsor)
	}
}

// Advance moves on to a later stage. The party are all who have a part in the quest.
func (q *Quest) Advance(r *sheet.Rite, party []*table.Combatant, to Stage) error {
	if !q.Stage.Before(to) {
		return refusal.Newf("The quest has reached its %s, and does not go back. /undo does.", q.Stage)
	}
	q.Stage = to
	if to.Before(Sacrifice) {
		return nil
	}
	for _, who := range party {
		if part, err := q.Of(who); err == nil && !part.Committed {
			if err := commit(r, who, part); err != nil {
				return err
			}
		}
	}
	return nil
}

// commit takes away offices and the pay of titles. Their fame stays until the quest ends (p. 127).
func commit(r *sheet.Rite, who *table.Combatant, part *Quester) error {
	s, fame, grade := sheet.Of(who), fameOf(who), sheet.Of(who).Entitlement()
	var lost []string
	for _, title := range politics.Holdings(s) {
		if !title.Office {
			continue
		}
		tenure := s.Tenure(title.Written)
		tenure.Title = title.Written
		if err := politics.Revoke(&sheet.Rite{}, who, title); err != nil {
			return err
		}
		part.Offices = append(part.Offices, tenure)
		lost = append(lost, title.Written)
	}
	part.Committed = true
	modifiers := table.Modifiers{{Aspect: sheet.Questing}}.With(politics.OnFame, "", fame-fameOf(who))
	err := s.Effects.Add(table.Effect{Name: away, Modifiers: modifiers})
	if len(lost) > 0 {
		r.Say("%s gives up the office of %s.", who.Name, strings.Join(lost, " and "))
	}
	if s.Entitlement() < grade {
		r.Say("%s goes from FTE %d to %d.", who.Name, grade, s.Entitlement())
	}
	return err
}

// Begin ends any scene, and starts the next.
func (q *Quest) Begin(r *sheet.Rite, party []*table.Combatant, scene Scene, climax bool) error {
	stage := Scenes
	if climax || q.Stage == Climax {
		stage = Climax
	}
	if q.Stage != stage {
		if err := q.Advance(r, party, stage); err != nil {
			return err
		}
	}
	scene.Number = q.Scene.Number + 1
	q.Scene = scene
	for _, who := range party {
		part, err := q.Of(who)
		if err != nil {
			continue
		}
		part.Vouched = 0
		endScene(who)
		if err := q.keepOut(who, part); err != nil {
			return err
		}
	}
	return nil
}

func endScene(who *table.Combatant) {
	who.Effects().RemoveNamed(outside)
	who.Effects().Remove(func(effect table.Effect) bool { return strings.HasPrefix(effect.Name, willPrefix) })
}

// release ends what a quest has put on someone.
func release(who *table.Combatant, part *Quester) {
	endScene(who)
	if part.Committed {
		who.Effects().RemoveNamed(away)
	}
}
