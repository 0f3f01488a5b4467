package spirits

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Bound counts the spirits that a character has in fetishes.
func Bound(own *sheet.Sheet) int {
	return len(slices.DeleteFunc(slices.Clone(own.Spirits), func(spirit *sheet.Spirit) bool { return spirit.Bond != sheet.InFetish }))
}

// FetishLimit is how many that may be (p. 39).
func FetishLimit(own *sheet.Sheet) int { return limitAfter(own, 0) }

func limitAfter(own *sheet.Sheet, cost int) int { return (joinedPower(own) - cost) / 3 }

// joinedPower is a character's and any fetch's together.
func joinedPower(own *sheet.Sheet) int {
	total := own.Characteristics[table.Power]
	if fetch := own.Fetch(); fetch != nil {
		total += fetch.Power
	}
	return total
}

// fits refuses a spirit in a fetish of so many points, for a character who is about to pay some Power.
func fits(own *sheet.Sheet, spirit *sheet.Spirit, points, cost int) error {
	user, others := own.Characteristics[table.Power]-cost, Bound(own)
	if spirit.Bond == sheet.InFetish && slices.Contains(own.Spirits, spirit) {
		others--
	}
	if holds := sheet.FetishHolds(points, user); spirit.Power > holds {
		return refusal.Newf("With Power %d, %s's %d-point fetish would hold Power %d, and %s has %d (p. 39).",
			user, own.Name, points, holds, spirit.Name, spirit.Power)
	}
	if limit := limitAfter(own, cost); others >= limit {
		return refusal.Newf("With Power %d, %s can keep %d in fetishes, and has %d there (p. 39).", user, own.Name, limit, others)
	}
	return nil
}

func bindable(kind kinds.Kind) error {
	if kind.Has(kinds.Unbound) {
		return refusal.Newf("No %s will enter a fetish (p. %d).", kind.Name, kind.Page)
	}
	return nil
}

// MakeFetish rolls Tradition Lore for an empty fetish, which costs its points in Power if it succeeds (p. 39).
func MakeFetish(f *table.Fight, who *table.Combatant, kind kinds.Kind, points int, source dice.Source) (table.Account, error) {
	b := &bout{fight: f, source: source}
	if made, err := b.craft(who, kind, points); err != nil || !made {
		return b.account, err
	}
	own := sheet.Of(who)
	own.Fetishes = append(own.Fetishes, sheet.Fetish{Type: kind.Name, Points: points})
	return b.conclude("%s makes a %d-point fetish for any %s of up to Power %d", who.Name, points, kind.Name, own.FetishHolds(points)), nil
}

func (b *bout) craft(who *table.Combatant, kind kinds.Kind, points int) (bool, error) {
	own := sheet.Of(who)
	skill, err := trained(who, traditionLore)
	obstacle := cmp.Or(err, bindable(kind), atLeisure(who, "Making a fetish"))
	switch had := own.Characteristics[table.Power]; {
	case obstacle != nil:
		return false, obstacle
	case had <= points:
		return false, refusal.Newf("%s has Power %d, too little to give up %d.", who.Name, had, points)
	case len(own.Fetishes) >= table.MaxListed:
		return false, refusal.Newf("%s already has %d empty fetishes, which is the most.", who.Name, table.MaxListed)
	case !b.roll(who, table.Attempt{Ability: skill}).Succeeded():
		b.conclude("%s fails to make the fetish, and keeps the Power", who.Name)
		return false, nil
	default:
		own.Characteristics[table.Power] -= points
		b.account.Figured(who, "", fmt.Sprintf("Power %d → %d", had, had-points))
		return true, nil
	}
}

// Bind puts a spirit into the least empty fetish that holds it or, with none or with points given, into a new one.
func Bind(f *table.Fight, who *table.Combatant, spirit *sheet.Spirit, points int, source dice.Source) (table.Account, error) {
	b, own := &bout{fight: f, source: source}, sheet.Of(who)
	kind := spirit.Kind(own.Homebrew)
	switch {
	case bindable(kind) != nil:
		return nil, bindable(kind)
	case spirit.Bond == sheet.InFetish && points <= spirit.Fetish:
		return nil, refusal.Newf("%s is already in a %d-point fetish. More points would make it a larger one.", spirit.Name, spirit.Fetish)
	case spirit.Bond != sheet.InFetish && spirit.Bond != sheet.Pact:
		return nil, refusal.Newf("Only a spirit under a pact enters a fetish, and %s is not under one. /spirit bargain makes a pact.",
			spirit.Name)
	}
	if taken := TakeFetish(own, spirit, points); taken > 0 {
		points = taken
	} else {
		points = cmp.Or(points, leastNew(own, spirit))
		if err := fits(own, spirit, points, points); err != nil {
			return nil, err
		}
		if made, err := b.craft(who, kind, points); err != nil || !made {
			return b.account, err
		}
	}
	if spirit.Bond == sheet.InFetish {
		own.Fetishes = append(own.Fetishes, sheet.Fetish{Type: kind.Name, Points: spirit.Fetish})
	}
	spirit.Bond, spirit.Fetish, spirit.Called = sheet.InFetish, points, 0
	b.account.Figured(who, "", fmt.Sprintf("Fetishes in use: %d of %d", Bound(own), FetishLimit(own)))
	return b.conclude("%s binds %s into a %d-point fetish", who.Name, spirit.Name, points), nil
}

// TakeFetish uses up the least empty fetish that holds a spirit, or one of the points given. It returns its points, or 0 with none.
func TakeFetish(own *sheet.Sheet, spirit *sheet.Spirit, points int) int {
	slices.SortStableFunc(own.Fetishes, func(a, b sheet.Fetish) int { return a.Points - b.Points })
	kind := spirit.Kind(own.Homebrew)
	for at, empty := range own.Fetishes {
		if empty.Type == kind.Name && (points == 0 || points == empty.Points) && fits(own, spirit, empty.Points, 0) == nil {
			own.Fetishes = slices.Delete(own.Fetishes, at, at+1)
			return empty.Points
		}
	}
	return 0
}

// leastNew is the points of the least fetish that will hold a spirit once it has been paid for, or else of the largest.
func leastNew(own *sheet.Sheet, spirit *sheet.Spirit) int {
	points := 1
	for points < sheet.LargestFetish && sheet.FetishHolds(points, own.Characteristics[table.Power]-points) < spirit.Power {
		points++
	}
	return points
}

// Give hands a fetish to another, with its spirit and what that is owed (p. 39).
func Give(giver, taker *table.Combatant, spirit *sheet.Spirit) (account table.Account, err error) {
	from, to, name := sheet.Of(giver), sheet.Of(taker), spirit.Name
	switch {
	case spirit.Bond != sheet.InFetish:
		return nil, refusal.Newf("Only a fetish can be given, and %s is not in one.", name)
	case giver == taker:
		return nil, refusal.Newf("%s already has it.", giver.Name)
	}
	given := *spirit
	given.Mastered = false
	if err := fits(to, &given, given.Fetish, 0); err != nil {
		return nil, err
	}
	if err := welcome(to, &given); err != nil {
		return nil, err
	}
	Surrender(from, spirit)
	account.Announce("%s gives the fetish of %s to %s", giver.Name, name, taker.Name)
	return account, nil
}
