package politics

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// A Size is how much a request asks (pp. 109-110).
type Size string

const (
	Minor Size = "minor"
	Major Size = "major"
	Huge  Size = "huge"
	// Impossible is what nobody would do: against their nature or a taboo, or at the likely cost of their life.
	Impossible Size = "impossible"
)

// freeFrom is the status at which a minor request costs nothing.
const freeFrom = 5

var dieOf = map[Size]int{Minor: 10, Major: 20, Huge: 30}

// A Request is something asked of a person or an institution.
type Request struct {
	Size Size
	Pool
	Among Circle
	// Skill is the one relevant skill that is tried, if any.
	Skill *table.Attempt
	// Other is the one asked, if they have a sheet. Their Status is nil where it is not known.
	Other  *table.Combatant
	Status *int
	// Owed is set where the one asked Serves the asker.
	Owed bool
}

// An Answer is what came of a request.
type Answer struct {
	Granted bool
	// Clout is empty, and Face 0, where no roll was needed.
	Clout table.Modifiers
	Face  int
	// Checks are owed in small services.
	Checks int
}

// Make asks: it draws the skill's dice, the request's die, and then any d20 for credit.
func (q Request) Make(r *sheet.Rite, who *table.Combatant) (answer Answer, err error) {
	if err := q.check(who); err != nil {
		return answer, err
	}
	s := sheet.Of(who)
	tie := s.Tie(q.With)
	titled := slices.ContainsFunc(Holdings(s), func(title Holding) bool { return title.Befriends && title.isOf(q.With) })
	switch {
	case q.Size == Impossible:
		r.AskGM("No roll can win that. Only a strong reason of the story makes an exception.")
	case q.Size == Minor && forsworn(s, q.dealing(q.Among)) && (titled || tie.Relation != ""):
		r.Say("A champion has given up that tie, and must roll.")
		answer, err = q.rollAndPay(r, who)
	case q.Size == Minor && tie.Relation != "":
		answer.Granted = true
		r.Say("No roll is needed with one's %s.", tie.Relation)
	case q.Size == Minor && q.Owed:
		answer.Granted = true
		r.Say("A companion or a vizier owes a patron that, with no roll and at no cost.")
	case q.Size == Minor && titled && !tie.Asked:
		answer.Granted, tie.Asked = true, true
		r.Say("A titled friend needs no roll for one such request a session.")
		err = s.SetTie(tie)
	default:
		answer, err = q.rollAndPay(r, who)
	}
	if q.Skill != nil && answer.Face > 0 {
		r.AskGM("%s counts only if it is relevant to those asked.", q.Skill.Ability.Name)
	}
	q.refer(r)
	verdict := "is refused"
	if answer.Granted {
		verdict = "is granted"
	}
	r.Conclude("%s's %s request to %s %s.", who.Name, q.Size, q.With, verdict)
	return answer, err
}

func (q Request) rollAndPay(r *sheet.Rite, who *table.Combatant) (answer Answer, err error) {
	answer = q.Roll(r, who)
	if answer.Granted {
		err = q.pay(r, who, &answer)
	}
	return answer, err
}

// Roll is Make's test of clout alone, with nothing paid.
func (q Request) Roll(r *sheet.Rite, who *table.Combatant) Answer {
	answer := Answer{Clout: Clout(who, q.Pool, q.Among)}
	if q.Skill != nil {
		roll := ritual.Try(r, who, *q.Skill)
		answer.Clout = answer.Clout.With(OnClout, roll.Ability.Name, max(0, int(roll.Level-table.Failure)))
	}
	answer.Face = r.Source.Roll(dieOf[q.Size])
	counted, clout := answer.Face, answer.Clout.Sum(OnClout)
	var shown strings.Builder
	fmt.Fprintf(&shown, "d%d %d", dieOf[q.Size], answer.Face)
	for _, easing := range bearing(sheet.Of(who), q.dealing(q.Among), OnCloutDie) {
		counted += easing.Amount
		fmt.Fprintf(&shown, ", or %d as %s,", counted, easing.Name)
	}
	fmt.Fprintf(&shown, " against clout %d", clout)
	answer.Granted = counted <= clout
	// Only a major request must be below clout (p. 110).
	if q.Size == Major && counted == clout {
		answer.Granted = false
		shown.WriteString(", which it must be below")
	}
	r.Figured(who, "", shown.String())
	return answer
}

func (q Request) pay(r *sheet.Rite, who *table.Combatant, answer *Answer) (err error) {
	s := sheet.Of(who)
	tie, status := s.Tie(q.With), Status(s, q.dealing(q.Among)).Sum(OnStatus)
	if forsworn(s, q.dealing(q.Among)) && q.Size == Minor {
		tie.Influence = 0
	}
	switch {
	case q.Size == Minor && status < freeFrom && tie.Influence <= 0:
		answer.Checks = 1
	case q.Size == Minor:
		r.Say("It costs nothing.")
	case q.Size == Major && tie.Influence > 0:
		err = share{owner: who, with: q.With}.spend(r, 1)
	case q.Size == Major:
		answer.Granted, err = q.borrow(r, who, status)
	case tie.Favors == 0:
		answer.Granted = false
		r.Say("It could be done, but only for a favor, and none is owed.")
	default:
		r.Figured(who, "", "Favors "+change(tie.Favors, tie.Favors-1))
		tie.Favors--
		err = s.SetTie(tie)
	}
	return err
}

// borrow lets a character owe the point that a major request costs, as the client of anyone who is not beneath them.
func (q Request) borrow(r *sheet.Rite, who *table.Combatant, status int) (granted bool, err error) {
	s, credit := sheet.Of(who), status
	for _, tie := range s.Ties {
		credit += min(0, tie.Influence)
	}
	if credit <= 0 {
		r.Say("It could be done, but %s has neither influence to pay with nor credit to owe it.", who.Name)
		return false, nil
	}
	face := r.Source.Roll(20)
	figures := fmt.Sprintf("d20 %d, which must be below status %d", face, status)
	r.Figured(who, "With no influence to pay, "+who.Name+" asks for credit", figures)
	if face >= status {
		return false, nil
	}
	err = share{owner: who, with: q.With}.spend(r, 1)
	if err != nil || (q.Status != nil && status > *q.Status) || s.Tie(q.With).Relation != "" {
		return true, err
	}
	r.Say("%s becomes a client of %s.", who.Name, q.With)
	return true, Relationship{With: q.With, Other: q.Other, Relation: sheet.Patron}.bind(r, who)
}
