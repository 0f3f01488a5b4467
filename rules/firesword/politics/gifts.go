package politics

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

// belowPower is where a skill that comes with a title starts, as any does below its talent (p. 6).
const belowPower = 10

// betterArmor is by the points of the armor that it replaces.
var betterArmor = []string{"light", "medium", "heavy", "iron medium", "iron heavy"}

// bestow hands over the gifts that need no choice, and lists the rest for the GM.
func bestow(r *sheet.Rite, who *table.Combatant, gifts titles.Gifts) (err error) {
	s, silver := sheet.Of(who), gifts.Silver
	power := s.Characteristics[table.Power]
	if gifts.Windfall > 0 && Lucky(r, who, "Luck with a rich admirer") {
		silver += gifts.Windfall
	}
	if room := sheet.MaxSilver - s.Silver; silver > room {
		r.Say("%s's purse has no room for %s of the gift.", who.Name, sheet.Coins(silver-room))
		silver = room
	}
	if silver > 0 {
		s.Silver += silver
		r.Say("%s receives %s.", who.Name, sheet.Coins(silver))
	}
	if points := s.Armor.Points(false); gifts.Armor && points < len(betterArmor) {
		s.Armor, err = gear.ParseArmor(betterArmor[points])
		if err != nil {
			return err
		}
		r.Figured(who, "", fmt.Sprintf("Armor %s (%s)", change(points, points+1), s.Armor))
	}
	if _, learned := s.Skills[gifts.Skill]; gifts.Skill != "" && !learned && len(s.Skills) < table.MaxSkills {
		table.Rate(s, gifts.Skill, max(s.Ability(gifts.Skill).Level, power-belowPower))
		r.Figured(who, "", fmt.Sprintf("%s %d (new)", gifts.Skill, s.Skills[gifts.Skill]))
	}
	if mount, found := nextMount(s, gifts.Mounts); found {
		err = s.Goods.Add(wealth.Good{Name: mount.Name, Value: mount.Silver})
		r.Say("%s receives a mount: %s.", who.Name, mount.Name)
	}
	noted := min(len(gifts.Rolls), sheet.MaxOwed-len(s.Owed))
	s.Owed = append(s.Owed, gifts.Rolls[:noted]...)
	if unnoted := len(gifts.Rolls) - noted; unnoted > 0 {
		r.Say("%s is owed too many gifts already, so %d more are not noted.", who.Name, unnoted)
	}
	if len(gifts.Chosen) > 0 {
		r.Say("For the GM to give: %s.", strings.Join(gifts.Chosen, "; "))
	}
	return err
}

// Lucky rolls a d20 of at most Power, with whatever helps luck.
func Lucky(r *sheet.Rite, who *table.Combatant, what string) bool {
	s := sheet.Of(who)
	face := r.Source.Roll(20)
	luck := table.Attempt{Ability: s.Ability(table.Power.Name(), table.Luck)}.Begin().Effective
	r.Figured(who, what, fmt.Sprintf("d20 %d against Power %d", face, luck))
	return face <= luck
}

// nextMount is the one after the best that the character owns, or the last of all.
func nextMount(s *sheet.Sheet, mounts []string) (means.Price, bool) {
	next := 0
	for at, mount := range mounts {
		if slices.ContainsFunc(s.Goods, func(good wealth.Good) bool { return strings.Contains(good.Name, mount) }) {
			next = at + 1
		}
	}
	if len(mounts) == 0 {
		return means.Price{}, false
	}
	return means.Prices.Get(s.Homebrew, mounts[min(next, len(mounts)-1)])
}
