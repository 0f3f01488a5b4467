package economy

import (
	"slices"

	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

// Furnish gives someone who has just entered a station what they lack of its goods, and its household (p. 103).
// It draws the luck rolls, and then the household's numbers.
func Furnish(r *sheet.Rite, who *table.Combatant, station means.Station) error {
	due := slices.Clone(station.Kit)
	for _, name := range station.Lucky {
		if politics.Lucky(r, who, "Luck for "+name) {
			due = append(due, name)
		}
	}
	for _, name := range due {
		if err := supply(r, who, name); err != nil {
			return err
		}
	}
	for _, holding := range station.Household {
		if err := endow(r, who, station.Name, holding); err != nil {
			return err
		}
	}
	return nil
}

// supply hands over a row of the price list, unless the character has it or better.
func supply(r *sheet.Rite, who *table.Combatant, name string) error {
	s := sheet.Of(who)
	price, _ := means.Prices.Get(s.Homebrew, name)
	good := Rules.Bought(wareOf(price), 1)
	if slices.Contains(s.Goods.Names(), good.Name) || (good.Equips != "" && !Rules.Armory.Improves(s, good)) {
		return nil
	}
	r.Say("%s has %s.", who.Name, good.Name)
	return Rules.Receive(&table.Account{}, PurseOf(who), good)
}

func endow(r *sheet.Rite, who *table.Combatant, station string, holding means.Holding) error {
	s, count := sheet.Of(who), 0
	if slices.Contains(s.FollowerNames(), holding.Name) || slices.Contains(s.Goods.Names(), holding.Name) {
		return nil
	}
	for range holding.Dice {
		count += r.Source.Roll(holding.Sides)
	}
	r.Say("%s has %s (%dd%d).", who.Name, prose.Times(count, holding.Name), holding.Dice, holding.Sides)
	if holding.Grade == 0 {
		return s.Goods.Add(wealth.Good{Name: holding.Name, Count: count})
	}
	return s.AddFollower(sheet.Follower{Name: holding.Name, Count: count, Grade: holding.Grade, By: station})
}
