package runequest

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/market"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/training"
	"lawspeaker/rules/table"
)

// RollAward implements table.Advancement. Only successes in play mark a skill.
func (Game) RollAward(dice.Source) []int { return nil }

// AllowCheck implements table.Advancement, for checks that the GM has awarded by hand.
func (Game) AllowCheck(ability table.Ability, tally table.Tally) error {
	if tally.Awarded+tally.Earned > 0 {
		return refusal.Newf("%s already has its experience roll for this session.", ability.Name)
	}
	return nil
}

// RollCheck implements table.Advancement: an experience roll that succeeds gains 1d6.
func (Game) RollCheck(figures *table.Basics, ability table.Ability, bonus int, source dice.Source) table.Check {
	check, learns := training.Experience(figures, ability, bonus, source)
	if learns {
		face := source.Roll(6)
		check.Gain = min(face, max(0, training.Limit(figures.Homebrew, ability)-ability.Level))
		check.Further = fmt.Sprintf("d6 %d", face)
	}
	return check
}

func (g Game) SettlePrize(pick table.Pick, _ dice.Source) table.Prize {
	return market.Settle(g.Homebrew, pick)
}

// Give implements table.Rewarding. A prize that is no relic, and has no value, is a note on the sheet.
func (Game) Give(_ *table.Fight, who *table.Combatant, prize table.Prize, source dice.Source) (account table.Account, err error) {
	s := sheet.Of(who)
	if prize.Secret {
		relics.Shelf.Give(s.Homebrew, prize.Item)
	}
	stock, listed := relics.Shelf.Get(s.Homebrew, prize.Item)
	if prize.Seems == nil && !listed {
		if account, kept, err := market.Keep(who, prize); kept {
			return account, err
		}
		return table.NotePrize(who, prize)
	}
	for range prize.Count {
		var relic *sheet.Relic
		if look := prize.Seems; look != nil {
			relic, err = s.Keep(sheet.Relic{Name: look.Name, Kind: sheet.Worn, Note: look.Note()})
		} else {
			relic, err = stock.Give(s, cmp.Or(prize.Of, prize.Subject), prize.Amount, source)
		}
		if err != nil {
			return nil, err
		}
		account.Announce("%s gets %s.", who.Name, relic)
	}
	return account, nil
}

func (Game) TakeBack(from table.Sheet, look table.Look, most int) int {
	return (*relics.Hoard)(&from.(*sheet.Sheet).Relics).TakeBack(look, most)
}
