package rewards

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// checkChampion keeps from a champion what sorcery has enchanted, and what is sacred to another deity (p. 117).
func (p Parcel) checkChampion(r *sheet.Rite, s *sheet.Sheet) error {
	if !s.Holds("", sheet.Champion) {
		return nil
	}
	kind, _ := Items.Get(s.Homebrew, p.Kind)
	switch deity := s.Membership("").Deity; {
	case p.Work != nil || isOnTable("Sorcery Items", p.Kind):
		return refusal.Newf("A champion may not take what sorcery has enchanted (p. 117). Give it to someone else.")
	case kind.Of == "Deities" && p.Subject != deity:
		return refusal.Newf("A champion of %s may not take what is sacred to another deity (p. 117). Give it to someone else.", deity)
	case !kind.Plain && !p.Secret:
		r.AskGM("A champion may not claim it if it is sacred to another deity, or is the work of sorcery.")
	}
	return nil
}

func isOnTable(name, kind string) bool {
	listed, _ := Tables.Get(nil, name)
	return slices.ContainsFunc(listed.Rows, func(row table.RandomRow) bool { return row.Name == kind || row.Item == kind })
}
