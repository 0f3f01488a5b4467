package spirits

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// FetchStart is the Power of a new fetch (p. 40).
const FetchStart = 4

// A Gift is a spirit that comes by the GM's word, with what bears on its price.
type Gift struct {
	*sheet.Spirit
	// Magic is its points of divine magic, and Special an ability such as flight.
	Magic   int
	Special bool
	// Free waives the checks, or the point of Power for a fetch.
	Free bool
}

// Grant gives someone a spirit, on the terms of its bond (pp. 39-40, 54).
func Grant(who *table.Combatant, gift Gift) (table.Account, error) {
	b, own, spirit := &bout{}, sheet.Of(who), gift.Spirit
	if fetch := own.Fetch(); spirit.Bond == sheet.Fetch && fetch != nil {
		return nil, refusal.Newf("%s already has a fetch, %s.", who.Name, fetch.Name)
	}
	if err := welcome(own, spirit); err != nil {
		return nil, err
	}
	switch had := own.Characteristics[table.Power]; {
	case gift.Free:
	case spirit.Bond == sheet.Fetch && had <= 1:
		return nil, refusal.Newf("%s has no point of Power to spare for a fetch.", who.Name)
	case spirit.Bond == sheet.Fetch:
		own.Characteristics[table.Power]--
		b.account.Figured(who, "", fmt.Sprintf("Power %d → %d", had, had-1))
	case spirit.Bond.Cult():
		spirit.Instalments = CultPrice(spirit.Bond, gift.Magic, gift.Special)
	default:
		spirit.Owed = Price(own, spirit)
	}
	b.account.Figured(who, "", spirit.String())
	b.account.Figured(who, "", Terms(own, spirit))
	if spirit.Bond == sheet.InFetish {
		if err := cmp.Or(bindable(spirit.Kind(own.Homebrew)), fits(own, spirit, spirit.Fetish, 0)); err != nil {
			b.account.Figured(who, "", "This goes beyond the book. "+err.Error())
		}
	}
	return b.conclude("%s joins %s", spirit.Name, who.Name), nil
}
