// Package economy is chapter VII of Fire and Sword: money and trade.
package economy

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

// suspicious is how many grades above one's entitlement draw the authorities (p. 102).
const suspicious = 2

// Shortfall is the further investment with which a character would live at a grade (p. 102).
func Shortfall(s *sheet.Sheet, grade int) int {
	return max(0, means.Capital(grade)-means.Capital(s.Entitlement())-s.Invested)
}

// Invest moves silver from the war chest into trading capital or, below 0, back.
func Invest(who *table.Combatant, amount int) (account table.Account, err error) {
	s := sheet.Of(who)
	if s.Invested+amount < 0 || s.Invested+amount > sheet.MaxSilver {
		return nil, refusal.Newf("%s has %s invested, and that must stay from 0 to %s.",
			who.Name, sheet.Coins(s.Invested), sheet.Coins(sheet.MaxSilver))
	}
	s.Invested += amount
	account.Announce("%s has %s invested, and lives at FTE %d.", who.Name, sheet.Coins(s.Invested), s.Grade())
	if s.Entitlement() > 0 && s.Grade() >= s.Entitlement()+suspicious {
		account.Say("That is well above FTE %d, and the authorities will ask where the money came from.", s.Entitlement())
	}
	if amount > 0 {
		account.AskGM("Investing takes connections, such as a trader god's cult, which most people lack.")
	}
	return account, PurseOf(who).Change(&account, -amount)
}

// Bribe seeks land or office of a grade with a luck roll. The money is paid only if there is someone to take it (p. 104).
func Bribe(r *sheet.Rite, who *table.Combatant, grade int, modifiers table.Modifiers) error {
	purse, cost := PurseOf(who), means.Bribe(grade)
	luck := table.Attempt{Ability: sheet.Of(who).Ability(table.Power.Name(), table.Luck), Modifiers: modifiers}
	if err := cmp.Or(purse.Afford(cost), ritual.Practised(who, luck)); err != nil {
		return err
	}
	if !ritual.Try(r, who, luck).Succeeded() {
		r.Conclude("%s finds no place of FTE %d for sale, and keeps the silver.", who.Name, grade)
		return nil
	}
	r.Conclude("%s pays %s for a place of FTE %d.", who.Name, sheet.Coins(cost), grade)
	r.Say("The GM names the land or the office, and the service that is to earn it.")
	return purse.Change(&r.Account, -cost)
}

// Copy has a patron's clerks make scrolls of some worth, out of the session's allowance (p. 125).
func Copy(s *sheet.Sheet, worth int) error {
	left := -s.Lately.Copied
	for _, title := range s.HeldTitles() {
		left += title.Library
	}
	if worth > left {
		return refusal.Newf("That is %s of copying, and %s's titles allow %s more this session.",
			sheet.Coins(worth), s.Name, sheet.Coins(max(0, left)))
	}
	s.Lately.Copied += worth
	return nil
}

// Hire takes on followers. Unless a title or an estate supports them, the capital of their grade is set aside (p. 103).
func Hire(who *table.Combatant, follower sheet.Follower) (account table.Account, err error) {
	if follower.By == "" {
		follower.Capital = follower.Count * means.Capital(follower.Grade)
	}
	account.Announce("%s takes on %s.", who.Name, follower)
	if follower.By == "" && follower.Count > 1 {
		account.AskGM("People may wonder where the money for a large following comes from.")
	}
	if err := PurseOf(who).Change(&account, -follower.Capital); err != nil {
		return nil, err
	}
	return account, sheet.Of(who).AddFollower(follower)
}

// Dismiss lets followers go, and frees any capital that kept them.
func Dismiss(who *table.Combatant, query string) (account table.Account, err error) {
	s := sheet.Of(who)
	name, err := names.Match("follower", query, s.FollowerNames())
	if err != nil {
		return nil, err
	}
	at := slices.Index(s.FollowerNames(), name)
	capital := s.Followers[at].Capital
	account.Announce("%s lets %s go.", who.Name, name)
	s.Followers = slices.Delete(s.Followers, at, at+1)
	return account, PurseOf(who).Change(&account, capital)
}

// Vacancy is the best grade at which a title has room for some more followers. A grade other than 0 asks for that one.
func Vacancy(s *sheet.Sheet, title politics.Holding, count, grade int) (int, error) {
	room, kept := 0, map[int]int{}
	for _, follower := range s.Followers {
		if follower.By == title.Written {
			room -= follower.Count
			kept[follower.Grade] += follower.Count
		}
	}
	for _, place := range title.Retinue {
		room += place.Count
	}
	for _, place := range title.Places(s) {
		if count <= min(room, place.Count-kept[place.Grade]) && (grade == 0 || grade == place.Grade) {
			return place.Grade, nil
		}
	}
	return 0, refusal.Newf("The title %s has no such place free: it keeps %s. To pay for followers yourself, leave out by.",
		title.Written, cmp.Or(title.DescribePlaces(s), "nobody"))
}

var Hooks = table.Hooks{SessionEnds: closeBooks, EpisodeEnds: endStowedSpells}

// endStowedSpells reaches the weapons that are put away.
func endStowedSpells(_ *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
	goods := sheet.Of(who).Goods
	for at := range goods {
		goods[at].Spells = wealth.OutOfEpisode(goods[at].Spells)
	}
	return nil
}

// closeBooks moves a trading run on, and pays the savings of one who played or who was away on duty (pp. 101, 112).
func closeBooks(who *table.Combatant, award *table.Award, present bool, _ dice.Source) (account table.Account) {
	s := sheet.Of(who)
	if s.Cargo != nil {
		s.Cargo.Sessions = min(s.Cargo.Sessions+1, table.MaxLevel)
	}
	titleServes := slices.ContainsFunc(s.HeldTitles(), func(title titles.Held) bool { return title.Serves })
	serves := titleServes && !award.OffDuty && !who.Character.NPC && who.Character.Owner != ""
	if (!present && !serves) || s.Condition == sheet.Dead {
		return nil
	}
	due := s.Savings()
	saved := min(due, sheet.MaxSilver-s.Silver)
	s.Silver += saved
	switch {
	case saved < due:
		account.Say("%s saves %s of %s, since a purse holds no more.", who.Name, sheet.Coins(saved), sheet.Coins(due))
	case saved > 0:
		account.Say("%s saves %s.", who.Name, sheet.Coins(saved))
	}
	return account
}
