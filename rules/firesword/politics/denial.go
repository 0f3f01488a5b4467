package politics

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Deny is the character's refusal of what the other had a right to ask (pp. 111, 118, 120).
func (p Relationship) Deny(r *sheet.Rite, who *table.Combatant) error {
	s := sheet.Of(who)
	relation, own := s.Tie(p.With).Relation, share{owner: who, with: p.With}
	titled := table.Filter(Holdings(s), func(title Holding) bool { return (title.Befriends || title.Backed) && title.isOf(p.With) })
	isCompanion := slices.ContainsFunc(titled, func(title Holding) bool { return title.Dependent })
	if relation == "" && len(titled) == 0 {
		return refusal.Newf("%s owes %s nothing, and can refuse freely. Leave out refused to make a tie.", who.Name, p.With)
	}
	r.Announce("%s refuses %s.", who.Name, p.With)
	if relation == sheet.Patron && !isCompanion {
		r.Say("%s is no longer a client.", who.Name)
		r.AskGM("That may earn a point of infamy.")
		p.Relation = ""
		return p.bind(r, who)
	}
	switch {
	case relation == sheet.CloseFamily:
		r.AskGM("That normally earns a point of infamy.")
	case relation == sheet.ExtendedFamily || len(titled) > 0:
		r.AskGM("If the matter is weighty enough, that earns a point of infamy.")
	case relation == sheet.Friend:
		r.AskGM("That may end the friendship.")
	}
	if isCompanion || slices.Contains([]sheet.Relation{sheet.ExtendedFamily, sheet.Friend, sheet.Client}, relation) {
		return own.spend(r, 1)
	}
	return nil
}
