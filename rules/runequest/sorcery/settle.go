package sorcery

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// strain is the rest that follows an ongoing ritual.
const strain = 3 * table.Day

// bearerOf finds a maintained spell, and whom it is on. That is nil once it has ended.
func bearerOf(fight *table.Fight, keeper *table.Combatant, kept sheet.Kept) (*table.Combatant, *table.Effect) {
	// Those at hand come first, which mostly spares loading the rest.
	atHand := func() []*table.Combatant { return append(slices.Clip(fight.Combatants), keeper) }
	for _, among := range []func() []*table.Combatant{atHand, fight.Around} {
		for _, who := range among() {
			if effect := table.First(*who.Effects(), kept.Is); effect != nil {
				return who, effect
			}
		}
	}
	return nil, nil
}

// hasLapsed is true of a spell that is gone from its bearer, or whose keeper can no longer keep it.
// One that a Vessel maintains ends with the death of its bearer.
func hasLapsed(fight *table.Fight, keeper *table.Combatant, kept sheet.Kept) bool {
	state := sheet.Of(keeper).Incapacity()
	_, isMindful := attention(kept.Bond)
	isMindful = isMindful || kept.Bond == sheet.Fed
	if state == "dead" || (state == "unconscious" && isMindful) || isInterrupted(keeper, kept) {
		return true
	}
	bearer, _ := bearerOf(fight, keeper, kept)
	return bearer == nil || (kept.Committed > 0 && sheet.Of(bearer).Dead && !strings.HasPrefix(kept.Spell, animate))
}

// Settle brings some sorcerers' records into line with what has befallen them and their spells.
func Settle(fight *table.Fight, keepers ...*table.Combatant) (account table.Account) {
	for _, keeper := range keepers {
		s := sheet.Of(keeper)
		account.Add(offerSolace(keeper))
		account.Add(mournVessel(fight, keeper))
		for _, kept := range slices.Clone(s.Kept) {
			if hasLapsed(fight, keeper, kept) {
				account.Add(stop(fight, keeper, kept))
			}
		}
		unscreen(fight, keeper)
		s.Held = s.Ready()
		for at, held := range slices.Backward(s.Held) {
			if s.Dead || (held.Bond == sheet.Concentrated && keeper.Down()) {
				letGo(s, at)
			}
		}
	}
	return account
}

// stop ends a maintained spell, and gives back the Power that it held.
func stop(fight *table.Fight, keeper *table.Combatant, kept sheet.Kept) (account table.Account) {
	s := sheet.Of(keeper)
	if bearer, effect := bearerOf(fight, keeper, kept); bearer != nil {
		account = casting.End(bearer, *effect)
	}
	for _, who := range append(slices.Clip(fight.Around()), keeper) {
		sheet.Of(who).Shed(concentrationOn(kept.Spell, kept.By))
	}
	s.Kept = slices.DeleteFunc(s.Kept, func(other sheet.Kept) bool { return other == kept })
	release(s, kept.Committed)
	relax(s, kept.Bond)
	unscreen(fight, keeper)
	if kept.Committed > 0 {
		account.Figured(keeper, "", fmt.Sprintf("%d Power returns to %s's Vessel, without magic points", kept.Committed, keeper.Name))
	}
	if kept.Bond == sheet.Attended {
		s.Strained = fight.Now + strain
	}
	return account
}

// passTime feeds a maintained spell for each full day, and ends one that its keeper cannot feed.
func passTime(fight *table.Fight, keeper *table.Combatant, since table.GameTime, source dice.Source) table.Account {
	s, account := sheet.Of(keeper), Settle(fight, keeper)
	overdraw(s, since, fight.Now)
	account.Add(retchFor(keeper, fight.Now-since, source))
	account.Add(freezeAtLeisure(keeper, fight.Now, source))
	account.Add(regrow(keeper, since, fight.Now))
	account.Add(decay(keeper, fight.Now-since))
	for _, kept := range slices.Clone(s.Kept) {
		if _, effect := bearerOf(fight, keeper, kept); effect.Until.Passed(fight.Now) {
			rested := effect.Until.Time + strain
			account.Add(stop(fight, keeper, kept))
			s.Strained = min(s.Strained, rested)
		} else if isFed(kept) && kept.Due <= fight.Now {
			account.Add(feed(fight, keeper, kept))
		} else if kept.Bond == sheet.Tasked && kept.Due <= fight.Now {
			account.Add(toil(fight, keeper, kept))
		}
	}
	return account
}

func isFed(kept sheet.Kept) bool {
	return kept.Bond == sheet.Fed || (kept.Bond == sheet.Attended && kept.Cost > 0)
}

// overdraw takes what independent spells cost beyond Power out of the magic points, until they are that much below Power.
func overdraw(s *sheet.Sheet, since, now table.GameTime) {
	power := s.Characteristics[table.Power]
	if excess := s.IndependentCost() - power; excess > 0 && s.MagicPoints() > power-excess {
		by := func(moment table.GameTime) int { return int(moment * table.GameTime(excess) / table.Day) }
		s.SetMagicPoints(max(power-excess, s.MagicPoints()-by(now)+by(since)))
	}
}

// feed pays for the last day that has fallen due. What was paid for earlier ones has come back since, if it can come back in a day.
func feed(fight *table.Fight, keeper *table.Combatant, kept sheet.Kept) (account table.Account) {
	s := sheet.Of(keeper)
	days, daily := int((fight.Now-kept.Due)/table.Day), max(0, casting.DailyPoints(s))
	since := (fight.Now - kept.Due) % table.Day
	owed := kept.Cost + days*max(0, kept.Cost-daily)
	if owed >= s.MagicPoints()+s.Reserved() {
		account.Figured(keeper, keeper.Name+" can no longer feed "+kept.Spell+".", "")
		return append(account, stop(fight, keeper, kept)...)
	}
	rest, _ := s.DrawReserves(max(0, owed-int(since)*daily/int(table.Day)))
	s.SetMagicPoints(s.MagicPoints() - rest)
	s.Kept[slices.Index(s.Kept, kept)].Due = fight.Now - since + table.Day
	account.Figured(keeper, "",
		fmt.Sprintf("%s feeds %s %d magic points a day, and has %d", keeper.Name, kept.Spell, kept.Cost, s.MagicPoints()))
	return account
}

func endEpisode(fight *table.Fight, keeper *table.Combatant, _ dice.Source) table.Account {
	return Settle(fight, keeper)
}

// Keeps lists the spells that someone maintains or holds.
func Keeps(s *sheet.Sheet) (all []string) {
	for _, kept := range s.Kept {
		all = append(all, kept.Spell)
	}
	for _, held := range s.Ready() {
		all = append(all, held.Spells[0].Spell)
	}
	return names.Distinct(all)
}

func sized(spell string, intensity int) string { return fmt.Sprint(spell, " ", intensity) }

// keptSizes is Keeps with each Intensity, which tells two castings of one spell apart.
func keptSizes(s *sheet.Sheet) (all []string) {
	for _, kept := range s.Kept {
		all = append(all, sized(kept.Spell, kept.Intensity))
	}
	for _, held := range s.Ready() {
		all = append(all, held.Spells[0].String())
	}
	return all
}

// MatchKept returns the name of the maintained or held spell that is meant, with its Intensity if that was typed.
func MatchKept(s *sheet.Sheet, typed string) (string, error) {
	if name, isOne := names.Exact(typed, keptSizes(s)); isOne {
		return name, nil
	}
	return names.Match("maintained or held spell", typed, Keeps(s))
}

// findKept returns the maintained spell of that name, on the named bearer if there are several.
func findKept(r *sheet.Rite, spell, on string) (sheet.Kept, error) {
	var bearers []string
	all := table.Filter(r.Sheet.Kept, func(kept sheet.Kept) bool {
		return kept.Spell == spell || sized(kept.Spell, kept.Intensity) == spell
	})
	for _, kept := range all {
		bearer, _ := bearerOf(r.Fight, r.Who, kept)
		bearers = append(bearers, bearer.Name)
	}
	switch {
	case len(all) == 0:
		return sheet.Kept{}, refusal.Newf("%s does not maintain %s.", r.Who.Name, spell)
	case on == "" && len(names.Distinct(bearers)) > 1:
		return sheet.Kept{}, refusal.Newf("Say on whom, with target: %s.", names.Or(bearers))
	}
	name, err := names.Match("bearer of it", cmp.Or(on, bearers[0]), names.Distinct(bearers))
	return all[max(0, slices.Index(bearers, name))], err
}

// Drop ends a maintained spell, or lets a held one go. Vested Power comes back only to a Vessel that is at hand,
// unless it is the spell's token that is destroyed.
func Drop(r *sheet.Rite, spell, on string, byToken bool) error {
	s := r.Sheet
	kept, err := findKept(r, spell, on)
	held := slices.IndexFunc(s.Held, func(held sheet.Held) bool {
		return held.Spells[0].Spell == spell || held.Spells[0].String() == spell
	})
	switch {
	case err != nil && held >= 0 && (!byToken || s.Held[held].Token):
		letGo(s, held)
		r.Announce("%s lets %s go unused.", r.Who.Name, spell)
		return nil
	case err != nil:
		return err
	case byToken && !kept.Token:
		return refusal.Newf("That %s has no token.", spell)
	case !byToken:
		bearer, _ := bearerOf(r.Fight, r.Who, kept)
		touch, err := touchWithVessel(r.Who, bearer, kept)
		if err != nil {
			return err
		}
		r.Add(touch)
	}
	r.Add(stop(r.Fight, r.Who, kept))
	return nil
}

// CheckEnding holds the plain ending of a spell to the rule for one that a Vessel maintains.
func CheckEnding(fight *table.Fight, bearer *table.Combatant, spell table.Effect) (table.Account, error) {
	for _, keeper := range fight.Around() {
		if kept := table.First(sheet.Of(keeper).Kept, func(kept sheet.Kept) bool { return kept.Is(spell) }); kept != nil {
			return touchWithVessel(keeper, bearer, *kept)
		}
	}
	return nil, nil
}

func touchWithVessel(keeper, bearer *table.Combatant, kept sheet.Kept) (account table.Account, err error) {
	switch {
	case kept.Committed == 0:
	case sheet.Of(keeper).VesselAway:
		return nil, refusal.Newf("That takes a touch of the Vessel, which is out of %s's reach.", keeper.Name)
	case bearer != keeper:
		account.AskGM("The Vessel has to touch %s for that.", bearer.Name)
	}
	return account, nil
}
