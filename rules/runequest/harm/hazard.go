package harm

import (
	"fmt"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const (
	// MaxExposure is the most rounds or metres of a hazard that are worked out at once.
	MaxExposure = 100
	// breathTimes is the multiple of Constitution that holds the first round's breath.
	breathTimes = 10
)

// Suffer deals a hazard of so many rounds or metres. Place is a location, or empty for one that is drawn each time.
func Suffer(
	victim *table.Combatant, hazard core.Hazard, amount int, place string, now table.GameTime, source dice.Source,
) (account table.Account) {
	s, cause := sheet.Of(victim), strings.ToLower(hazard.Name)
	times, rounds := 1, amount
	switch {
	case hazard.Chokes:
		place = core.General
		aired := roundsOfAir(s, hazard, now)
		rounds, account = holdBreath(victim, max(0, amount-aired), source)
		if aired > 0 && aired < amount {
			account = append(table.Account{{Text: fmt.Sprintf("%s's magic gives air for %d rounds.", victim.Name, aired)}}, account...)
		}
	case hazard.Metres > 0:
		rounds = 1
		times, account = land(victim, core.Nearest(amount, hazard.Metres), source)
	}
	if times*rounds == 0 {
		account.Announce("%s comes to no harm.", victim.Name)
		return account
	}
	for round := 0; round < rounds && !s.Dead; round++ {
		points := 0
		for range times {
			// The dice were checked as they came in.
			drawn, _ := table.Sum(hazard.Damage, source)
			points += drawn
		}
		label := prose.If(times > 1, fmt.Sprint(times, " × ")) + hazard.Damage
		hit := Hit{Terms: Damage(label, points), Location: place, IgnoresArmor: !hazard.Armor, Tags: hazard.Tags}
		account.Add(Inflict(nil, victim, cause, hit, source))
	}
	return account
}

// roundsOfAir is how long the victim will not need to breathe.
func roundsOfAir(s *sheet.Sheet, hazard core.Hazard, now table.GameTime) (rounds int) {
	for _, effect := range s.Influences() {
		switch {
		case !table.Effects{effect}.Bearing(hazard.Tags...).Has(core.Airless):
		case effect.Until.Time == 0:
			return MaxExposure
		default:
			rounds = max(rounds, int((effect.Until.Time-now)/table.Minute)*core.RoundsInMinute)
		}
	}
	return rounds
}

// holdBreath returns how many of the rounds are left once the victim has had to breathe.
func holdBreath(victim *table.Combatant, rounds int, source dice.Source) (left int, account table.Account) {
	s := sheet.Of(victim)
	if !s.Has(table.Constitution) {
		return 0, nil
	}
	held := 0
	for ; held < rounds && !victim.Down(); held++ {
		roll := core.Roll(s.Times(table.Constitution, max(1, breathTimes-held)), nil, source)
		account = append(account, table.Step{Who: victim, Roll: &roll, Detail: roll.Succeeded()})
		if !roll.Succeeded() {
			account.Figured(victim, fmt.Sprintf("%s's breath gives out in round %d.", victim.Name, held+1), "")
			break
		}
	}
	return rounds - held, account
}

// land returns the dice of a fall that are left after a Jump roll.
func land(victim *table.Combatant, times int, source dice.Source) (left int, account table.Account) {
	if times == 0 || victim.Down() {
		return times, nil
	}
	roll := core.Roll(sheet.Of(victim).Ability("Jump"), nil, source)
	account.Rolled(victim, roll)
	if roll.Succeeded() {
		times--
	}
	return times, account
}
