package spirits

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// instalmentEvery is in sessions (p. 54).
const instalmentEvery = 2

// Price is what a spirit's support costs in checks (p. 39).
func Price(own *sheet.Sheet, spirit *sheet.Spirit) int {
	if spirit.Kind(own.Homebrew).Has(kinds.Free) {
		return 0
	}
	return kinds.SizeOf(spirit.Size, spirit.Power).Price
}

// CultPrice is what a cult or allied spirit costs in checks, for its points of divine magic and any special ability (p. 54).
func CultPrice(bond sheet.Bond, magic int, special bool) int {
	price, extra := 2+magic, 4
	if bond == sheet.PassiveCult {
		price, extra = 1+(magic+1)/2, 2
	}
	if special {
		price += extra
	}
	return price
}

// tribute is every how many sessions a spirit's type asks for a check, and how many checks are left to pay: -1 if there is no end.
func tribute(own *sheet.Sheet, spirit *sheet.Spirit) (every, left int) {
	terms := spirit.Kind(own.Homebrew).Tribute
	switch {
	case terms.Every == 0 || spirit.Found || (spirit.Bond != sheet.InFetish && spirit.Bond != sheet.Pact):
		return 0, 0
	case terms.Percent == 0:
		return terms.Every, -1
	default:
		return terms.Every, max(0, (spirit.Power*terms.Percent+99)/100-spirit.Tribute)
	}
}

// Terms words what a spirit is still to be paid, if anything.
func Terms(own *sheet.Sheet, spirit *sheet.Spirit) string {
	var terms []string
	if spirit.Owed > 0 {
		terms = append(terms, prose.Count(spirit.Owed, "check")+" from the next awards")
	}
	if spirit.Instalments > 0 {
		terms = append(terms, prose.Count(spirit.Instalments, "check")+", one every other session")
	}
	if every, left := tribute(own, spirit); left != 0 {
		term := "a check every session"
		if every > 1 {
			term = fmt.Sprintf("a check every %d sessions", every)
		}
		terms = append(terms, term+prose.Optional(" until it has had %d more", max(0, left)))
	}
	return prose.Optional("It takes %s.", strings.Join(terms, ", and "))
}

// takeUpkeep pays the spirits of someone who attended, out of their award. What it cannot cover is owed.
func takeUpkeep(who *table.Combatant, award *table.Award, present bool, source dice.Source) (account table.Account) {
	own := sheet.Of(who)
	for _, spirit := range slices.Clone(own.Spirits) {
		if !present || !spirit.Bond.Lasts() {
			continue
		}
		accrue(own, spirit)
		paid := min(spirit.Owed, award.Unspent)
		spirit.Owed -= paid
		award.Unspent -= paid
		gives := fmt.Sprintf("%s gives %s to %s", who.Name, prose.Count(paid, "check"), spirit.Name)
		switch {
		case spirit.Owed > 0 && (spirit.Fee || spirit.Kind(own.Homebrew).Has(kinds.Aloof)) && !spirit.Bond.Cult():
			part(own, spirit)
			account.Figured(who, spirit.Name+" goes unpaid, and leaves "+who.Name, "")
		case spirit.Owed > 0 || paid > 0:
			account.Figured(who, gives+prose.Optional(", and still owes %d", spirit.Owed), "")
			account.Add(train(own, spirit, paid, source))
		}
	}
	return account
}

func accrue(own *sheet.Sheet, spirit *sheet.Spirit) {
	every, left := tribute(own, spirit)
	if left == 0 && spirit.Instalments == 0 {
		return
	}
	spirit.Sessions++
	if spirit.Instalments > 0 && spirit.Sessions%instalmentEvery == 0 {
		spirit.Instalments--
		spirit.Owed++
	}
	if left != 0 && spirit.Sessions%every == 0 {
		spirit.Tribute++
		spirit.Owed++
	}
}
