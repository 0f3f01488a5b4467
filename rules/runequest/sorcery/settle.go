package sorcery

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// strain is the rest that follows an ongoing ritual.
const strain = 3 * table.Day

// bearerOf finds a maintained spell, and whom it is on. That is nil once it has ended.
func bearerOf(fight *table.Fight, keeper *table.Combatant, kept sheet.Kept) (*table.Combatant, *table.Effect) {
	// Those at hand come first, which mostly spares loading the rest.
	for _, among := range []func() []*table.Combatant{func() []*table.Combatant { return append(slices.Clip(fight.Combatants), keeper) }, fight.Around} {
		for _, who := range among() {
			if at := slices.IndexFunc(*who.Effects(), kept.Is); at >= 0 {
				return who, &(*who.Effects())[at]
			}
		}
	}
	return nil, nil
}

// hasLapsed is true of a spell that is gone from its bearer, or whose keeper can no longer keep it.
func hasLapsed(fight *table.Fight, keeper *table.Combatant, kept sheet.Kept) bool {
	state := sheet.Of(keeper).Incapacity()
	if state == "dead" || (state == "unconscious" && (kept.Bond == sheet.Fed || kept.Bond == sheet.Attended)) {
		return true
	}
	bearer, _ := bearerOf(fight, keeper, kept)
	return bearer == nil
}

// Settle brings some sorcerers' records into line with what has befallen them and their spells.
func Settle(fight *table.Fight, keepers ...*table.Combatant) (account table.Account) {
	for _, keeper := range keepers {
		s := sheet.Of(keeper)
		for _, kept := range slices.Clone(s.Kept) {
			if hasLapsed(fight, keeper, kept) {
				account.Add(stop(fight, keeper, kept))
			}
		}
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
	s.Kept = slices.DeleteFunc(s.Kept, func(other sheet.Kept) bool { return other == kept })
	if release(s, kept.Committed); kept.Committed > 0 {
		account.Figured(keeper, "", fmt.Sprintf("%d Power returns to %s's Vessel, without magic points", kept.Committed, keeper.Name))
	}
	if kept.Bond == sheet.Attended {
		s.Strained = fight.Now + strain
	}
	return account
}

// passTime feeds a maintained spell for each full day, and ends one that its keeper cannot feed.
func passTime(fight *table.Fight, keeper *table.Combatant, since table.GameTime, _ dice.Source) table.Account {
	s, account := sheet.Of(keeper), Settle(fight, keeper)
	overdraw(s, since, fight.Now)
	account.Add(decay(keeper, fight.Now-since))
	for _, kept := range slices.Clone(s.Kept) {
		if _, effect := bearerOf(fight, keeper, kept); effect.Until.Passed(fight.Now) {
			rested := effect.Until.Time + strain
			account.Add(stop(fight, keeper, kept))
			s.Strained = min(s.Strained, rested)
		} else if kept.Bond == sheet.Fed && kept.Due <= fight.Now {
			account.Add(feed(fight, keeper, kept))
		}
	}
	return account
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
	account.Figured(keeper, "", fmt.Sprintf("%s feeds %s %d magic points a day, and has %d", keeper.Name, kept.Spell, kept.Cost, s.MagicPoints()))
	return account
}

func endEpisode(fight *table.Fight, keeper *table.Combatant, _ dice.Source) table.Account {
	return Settle(fight, keeper)
}
