package sorcery

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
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

// hasLapsed is true of a spell that is gone from its bearer, whose weapon is broken, or whose keeper can no longer keep it.
// One that a Vessel maintains ends with the death of its bearer.
func hasLapsed(fight *table.Fight, keeper *table.Combatant, kept sheet.Kept) bool {
	state := sheet.Of(keeper).Incapacity()
	_, isMindful := attention(kept.Bond)
	isMindful = isMindful || kept.Bond == sheet.Fed
	if state == "dead" || (state == "unconscious" && isMindful) || isInterrupted(keeper, kept) {
		return true
	}
	bearer, effect := bearerOf(fight, keeper, kept)
	if bearer == nil {
		return true
	}
	isRuined := func(weapon core.Weapon) bool { return weapon.Name == effect.Magic.Source && weapon.IsBroken() }
	return slices.ContainsFunc(sheet.Of(bearer).Arms(), isRuined) ||
		(kept.Committed > 0 && sheet.Of(bearer).Dead && !strings.HasPrefix(kept.Spell, animate))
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
