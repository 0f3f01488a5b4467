package harm

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// illness marks the effect that a disease is. It is on the characteristic that wastes, and its amount counts the degrees.
const illness table.Aspect = "illness"

// degrees are those of a disease, by the rolls that were failed in catching it (Basic Roleplaying, p. 170).
var degrees = []struct {
	name, every string
	period      table.GameTime
}{
	{name: "mild", every: "week", period: table.Week},
	{name: "acute", every: "day", period: table.Day},
	{name: "severe", every: "hour", period: table.Hour},
	{name: "terminal", every: "minute", period: 1},
}

func isIllness(effect table.Effect) bool { return effect.Modifiers.Has(illness) }

// Illnesses names the diseases that someone has, each with its degree.
func Illnesses(s *sheet.Sheet) []string {
	return table.Effects(table.Filter(s.Effects, isIllness)).Names()
}

// Has reports whether someone suffers from a disease.
func Has(s *sheet.Sheet, disease core.Disease) bool {
	return slices.ContainsFunc(Illnesses(s), func(name string) bool { return strings.HasPrefix(name, disease.Name+" (") })
}

// Expose rolls Constitution × 5 until it succeeds. Each failure makes the disease a degree worse.
func Expose(victim *table.Combatant, disease core.Disease, modifiers table.Modifiers, source dice.Source) (account table.Account) {
	s := sheet.Of(victim)
	if !s.Has(table.Constitution) || !s.Has(disease.Wastes) {
		account.Announce("%s is immune to %s.", victim.Name, disease.Name)
		return account
	}
	failures := 0
	for ; failures < len(degrees); failures++ {
		withstood, rolled := Withstand(victim, modifiers, source)
		account.Add(rolled)
		if withstood {
			break
		}
	}
	if failures == 0 {
		account.Announce("%s withstands %s.", victim.Name, disease.Name)
		return account
	}
	degree := degrees[failures-1]
	effect := table.Effect{
		Name:      fmt.Sprintf("%s (%s)", disease.Name, degree.name),
		Modifiers: table.Modifiers{{Aspect: illness, Amount: failures, On: []string{string(disease.Wastes)}}},
		Note:      fmt.Sprintf("costs 1 %s each %s, until a CON × 5 roll ends it", disease.Wastes.Name(), degree.every),
	}
	if s.Effects.Add(effect) == nil {
		account.Announce("%s catches %s, which %s.", victim.Name, effect.Name, effect.Note)
	}
	return account
}

// Cure ends all of someone's diseases. What they have wasted stays lost.
func Cure(patient *table.Combatant) (account table.Account) {
	account.Ends(patient, patient.Effects().Remove(isIllness))
	return account
}

// CureGravest ends the one of someone's diseases that wastes them fastest.
func CureGravest(patient *table.Combatant) (account table.Account) {
	if all := table.Filter(*patient.Effects(), isIllness); len(all) > 0 {
		gravest := slices.MaxFunc(all, func(a, b table.Effect) int { return a.Modifiers.Sum(illness) - b.Modifiers.Sum(illness) })
		account.Ends(patient, patient.Effects().RemoveNamed(gravest.Name))
	}
	return account
}

// sicken runs each disease's course. At each turn of its period it costs a point, and may then be thrown off.
func sicken(fight *table.Fight, who *table.Combatant, since table.GameTime, source dice.Source) (account table.Account) {
	s := sheet.Of(who)
	for _, effect := range table.Filter(s.Effects, isIllness) {
		mark, _ := effect.Modifiers.Find(illness)
		if len(mark.On) == 0 {
			continue
		}
		key, period := table.Characteristic(mark.On[0]), degrees[min(max(mark.Amount, 1), len(degrees))-1].period
		for turn := since / period; turn < fight.Now/period && !s.Dead && s.Bears(effect.Name); turn++ {
			account.Add(waste(who, effect.Name, key, source))
		}
	}
	return account
}

func waste(who *table.Combatant, disease string, key table.Characteristic, source dice.Source) (account table.Account) {
	s := sheet.Of(who)
	s.Lose(key, 1)
	account.Figured(who, fmt.Sprintf("%s loses 1 %s to %s", who.Name, key.Name(), disease), fmt.Sprint(s.Characteristics[key], " left"))
	if s.Characteristics[key] == 0 {
		s.Dead = true
		return append(account, table.Step{Who: who, Text: who.Name + " dies.", Outcome: true})
	}
	withstood, rolled := Withstand(who, nil, source)
	account.Add(rolled)
	if withstood {
		account.Ends(who, s.Effects.RemoveNamed(disease))
	}
	return account
}
