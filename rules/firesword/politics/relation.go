package politics

import (
	"cmp"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// startingInfluence is what a character has with someone who is this to them. A client has none with a patron (p. 111).
var startingInfluence = map[sheet.Relation]int{sheet.CloseFamily: 10, sheet.ExtendedFamily: 5, sheet.Friend: 5, sheet.Client: 3}

// A Relationship is one that society recognises (p. 111).
type Relationship struct {
	With string
	// Other is set if they have a sheet, which gets its side of it.
	Other *table.Combatant
	// Relation is what they are to the character. Without one, the relationship ends and the influence stays.
	Relation sheet.Relation
	// Influence takes the place of the usual, in a culture where such ties are stronger or weaker.
	Influence *int
}

func (p Relationship) Form(r *sheet.Rite, who *table.Combatant) error {
	s := sheet.Of(who)
	if s.Tie(p.With).Relation == p.Relation {
		return refusal.Newf("%s's sheet already says that of %s.", who.Name, p.With)
	}
	if p.Relation == "" {
		r.Announce("%s is no longer %s's %s.", p.With, who.Name, s.Tie(p.With).Relation)
	} else {
		r.Announce("%s is now %s's %s.", p.With, who.Name, p.Relation)
	}
	return p.bind(r, who)
}

func (p Relationship) bind(r *sheet.Rite, who *table.Combatant) error {
	if err := p.side(r, who, p.With, p.Relation); err != nil || p.Other == nil {
		return err
	}
	opposite := map[sheet.Relation]sheet.Relation{sheet.Patron: sheet.Client, sheet.Client: sheet.Patron}[p.Relation]
	return p.side(r, p.Other, who.Name, cmp.Or(opposite, p.Relation))
}

func (p Relationship) side(r *sheet.Rite, who *table.Combatant, with string, relation sheet.Relation) error {
	s := sheet.Of(who)
	tie, gain := s.Tie(with), startingInfluence[relation]
	if p.Influence != nil && (gain > 0 || p.Other == nil) {
		gain = *p.Influence
	}
	tie.Relation = relation
	tie.Influence += gain
	if relation == sheet.CloseFamily {
		tie.Favors++
	}
	r.Figured(who, "", who.Name+" · "+tie.String())
	return s.SetTie(tie)
}
