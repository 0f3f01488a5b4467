package spirits

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func Names(own *sheet.Sheet) []string {
	return prose.Each(own.Spirits, func(spirit *sheet.Spirit) string { return spirit.Name })
}

// Find returns the spirit of someone's that query means: by its name or, failing that, its type.
func Find(master *table.Combatant, query string) (*sheet.Spirit, error) {
	own := sheet.Of(master)
	if len(own.Spirits) == 0 {
		return nil, refusal.Newf("%s has no spirits. /spirit summon calls one.", master.Name)
	}
	var types []string
	for _, spirit := range own.Spirits {
		if !slices.Contains(types, spirit.Type) && !slices.Contains(Names(own), spirit.Type) {
			types = append(types, spirit.Type)
		}
	}
	name, exact := names.Exact(query, Names(own))
	if !exact {
		var err error
		name, err = names.Match("spirit", query, Names(own), types)
		if err != nil {
			return nil, err
		}
	}
	if at := slices.Index(Names(own), name); at >= 0 {
		return own.Spirits[at], nil
	}
	return own.Spirits[slices.IndexFunc(own.Spirits, func(spirit *sheet.Spirit) bool { return spirit.Type == name })], nil
}

// AtHand is Find for a spirit that is there and in its right mind.
func AtHand(f *table.Fight, master *table.Combatant, query string) (*sheet.Spirit, error) {
	spirit, err := Find(master, query)
	switch {
	case err != nil:
		return nil, err
	case spirit.Away != nil:
		return nil, refusal.Newf("%s is %s.", spirit.Name, spirit.Away)
	case spirit.Addled:
		return nil, refusal.Newf("%s is addled, and obeys nobody until Cure Madness is cast on its master (p. 37).", spirit.Name)
	case spirit.Bond == sheet.Resentful:
		return nil, refusal.Newf("%s resents its summoning, and will have no dealings with %s.", spirit.Name, master.Name)
	case spirit.Kind(sheet.Of(master).Homebrew).Has(kinds.Indwelling):
		return spirit, nil
	case spirit.Bond == sheet.Pact && spirit.Called == 0:
		return nil, refusal.Newf("%s must be called first: /spirit summon spirit:%s", spirit.Name, spirit.Name)
	case spirit.Bond == sheet.Pact && f.Round > 0 && spirit.Called > f.Round:
		return nil, refusal.Newf("%s arrives in round %d.", spirit.Name, spirit.Called)
	default:
		return spirit, nil
	}
}

// Serving is AtHand for a spirit that has agreed to serve.
func Serving(f *table.Fight, master *table.Combatant, query string) (*sheet.Spirit, error) {
	spirit, err := AtHand(f, master, query)
	if err != nil {
		return nil, err
	}
	if spirit.Bond == sheet.Summoned {
		return nil, refusal.Newf("%s has agreed to nothing yet: /spirit bargain spirit:%s", spirit.Name, spirit.Name)
	}
	return spirit, keepsHours(f, spirit)
}

// release lets a spirit out of any fetish, and reports whether it still serves (p. 39).
func (b *bout) release(master *table.Combatant, spirit *sheet.Spirit) bool {
	own := sheet.Of(master)
	if spirit.Bond == sheet.InFetish && spirit.Power > own.FetishHolds(sheet.LargestFetish) {
		part(own, spirit)
		b.account.Announce("%s has more than twice the Power of its master, and goes free", spirit.Name)
		return false
	}
	b.charge(master, spirit)
	return true
}

// part takes a spirit off a sheet, and leaves any fetish empty.
func part(own *sheet.Sheet, spirit *sheet.Spirit) {
	own.Spirits = slices.DeleteFunc(own.Spirits, func(other *sheet.Spirit) bool { return other == spirit })
	stopChanneling(own, spirit.Name)
	if own.Tactics.Champion == spirit.Name {
		own.Tactics.Champion = ""
	}
	if spirit.Bond == sheet.InFetish && len(own.Fetishes) < table.MaxListed {
		own.Fetishes = append(own.Fetishes, sheet.Fetish{Type: spirit.Type, Points: spirit.Fetish})
	}
}

// Dismiss lets a spirit go for good. Only the GM can send off one that is owed checks, or that is angry.
func Dismiss(f *table.Fight, master *table.Combatant, spirit *sheet.Spirit, byGM bool) (table.Account, error) {
	if !byGM && (spirit.Owed+spirit.Instalments > 0 || spirit.Bond == sheet.Resentful) {
		return nil, refusal.Newf("%s will not go until it has had its due. The GM can dismiss it.", spirit.Name)
	}
	b, own := &bout{fight: f}, sheet.Of(master)
	part(own, spirit)
	b.account.Announce("%s leaves %s", spirit.Name, master.Name)
	b.fade(spirit.Name, spirit.Kind(own.Homebrew))
	return b.account, nil
}

// welcome puts a new spirit on a sheet. It is numbered if its name is taken.
func welcome(own *sheet.Sheet, spirit *sheet.Spirit) error {
	if err := own.TidySpirit(spirit); err != nil {
		return err
	}
	if len(own.Spirits) >= table.MaxListed {
		return refusal.Newf("%s already has %d spirits, which is the most.", own.Name, table.MaxListed)
	}
	spirit.Name = names.Numbered(spirit.Name, Names(own))
	own.Spirits = append(own.Spirits, spirit)
	return nil
}

// Draw gives a spirit that has no Power yet that of its size or, without one, of its type.
func Draw(being *sheet.Being, kind kinds.Kind, size string, source dice.Source) (err error) {
	being.Type = kind.Name
	switch {
	case being.Power > 0:
	case size != "" && kind.Has(kinds.Proud) && size != kinds.SizeOf("", leastProudKind).Name:
		return refusal.Newf("No %s is less than very large (p. %d). Leave out size.", kind.Name, kind.Page)
	case size != "" && !kind.Has(kinds.Proud):
		being.Power, err = table.Sum(kinds.SizeOf(size, 0).Power, source)
	default:
		being.Power, err = table.Sum(kind.Power, source)
	}
	return err
}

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
	if spirit.Bond.Cult() {
		spirit.FirstPower = spirit.Power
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
	isSent := spirit.Kind(own.Homebrew).Has(kinds.Aloof) && spirit.Bond.Cult()
	if err := WouldAlly(who, spirit.Kind(own.Homebrew)); err != nil && !isSent {
		b.account.Figured(who, "", "This goes beyond the book. "+err.Error())
	}
	b.refer(spirit.Kind(own.Homebrew), false)
	if spirit.Bond == sheet.Fetch {
		b.account.AskGM("It has the skills of a beginner of its kind, which /spirit set gives it, and shares all that its shaman knows.")
		b.account.AskGM("Once a session at most, a fetch may give its shaman a hunch. " +
			"It deserts one whose conduct grossly shames the calling, as learning sorcery does.")
	}
	return b.conclude("%s joins %s", spirit.Name, who.Name), nil
}
