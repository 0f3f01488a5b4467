package casting

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// payForTasks pays for each hour of a task as it begins, out of what has come back by then. It returns the moment up to which
// magic points have come back. A task that cannot be paid for stays due, and sorcery ends it.
func payForTasks(who *table.Combatant, since, now table.GameTime) (_ table.GameTime, account table.Account) {
	s, day := sheet.Of(who), int(table.Day)
	var tasks []*sheet.Kept
	for at, kept := range s.Kept {
		if kept.Bond == sheet.Tasked && kept.Due <= now {
			tasks = append(tasks, &s.Kept[at])
		}
	}
	if len(tasks) == 0 {
		return since, nil
	}
	own, most := s.MagicPoints()*day+s.PartPoint, s.RestedPoints()*day
	daily, reserved, drawn := max(0, DailyPoints(s)), s.Reserved(), 0
	spent := map[*sheet.Kept]int{}
	for open := slices.Clone(tasks); len(open) > 0; {
		task := slices.MinFunc(open, func(one, other *sheet.Kept) int { return cmp.Compare(one.Due, other.Due) })
		cost, moment := max(1, task.Cost), max(since, task.Due)
		own, since = min(own+daily*int(moment-since), max(own, most)), moment
		affordable := cost < own/day+reserved-drawn
		if affordable {
			lent := min(cost, reserved-drawn)
			drawn, own = drawn+lent, own-(cost-lent)*day
			spent[task] += cost
			task.Due += table.Hour
		}
		if !affordable || task.Due > now {
			open = slices.DeleteFunc(open, func(other *sheet.Kept) bool { return other == task })
		}
	}
	s.DrawReserves(drawn)
	s.SetMagicPoints(own / day)
	s.PartPoint = own % day
	for _, task := range tasks {
		account.Figured(who, "", fmt.Sprintf("%s spends %d on keeping up %s, and has %d", who.Name, spent[task], task.Spell, own/day))
	}
	return since, account
}
