package spirits

import (
	"slices"

	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// A taboo can be broken, at a price. So these rules refuse nothing, and tell the GM.
const tabooAdvice = " /shaman taboo takes the abilities away."

// remindOfKind is for a shaman who deals with a spirit that may be of a kind that their tradition shuns.
func remindOfKind(s *sheet.Sheet, q Quarry) (account table.Account) {
	for _, tradition := range s.Ways() {
		affinity, limited := traditions.Abilities.Get(s.Homebrew, tradition.OnlySpirits)
		if limited && !q.isTiedTo(s.Homebrew, affinity) {
			account.AskGM("It is taboo for the %s tradition to deal with any but spirits of %s."+tabooAdvice, tradition.Name, affinity.Rune)
		}
	}
	return account
}

// remindOfBalance is for a shaman who gains an affinity, and whose tradition wants its opposite too.
func remindOfBalance(r *sheet.Rite, ability traditions.Ability) {
	hasOpposite := slices.ContainsFunc(r.Sheet.Gifts, func(gift sheet.Gift) bool {
		other, _ := traditions.Abilities.Get(r.Sheet.Homebrew, gift.Name)
		return other.Rune == ability.Opposite
	})
	for _, tradition := range r.Sheet.Ways() {
		if len(tradition.Pairs) > 0 && ability.Opposite != "" && !hasOpposite && !slices.Contains(tradition.Abilities, ability.Name) {
			r.AskGM("It is taboo for the %s tradition to have that without an affinity for %s."+tabooAdvice,
				tradition.Name, ability.Opposite)
		}
	}
}
