package sorcery

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// easyHours of ceremony need no Constitution roll (p. 86).
const easyHours = 8

// CheckCeremony refuses more hours than the caster has skill in Ceremony (p. 86).
func CheckCeremony(who *table.Combatant, hours int) error {
	skill := table.Attempt{Ability: sheet.Of(who).Ability("Ceremony")}.Begin().Effective
	if hours > max(0, skill) {
		return refusal.Newf("%s has Ceremony %d, and can keep one up for no more hours than that.", who.Name, skill)
	}
	return nil
}

// Ceremony spends hours on a ritual before a casting. Each past the eighth takes a Constitution roll, and a failure undoes them all.
func Ceremony(who *table.Combatant, hours int, source dice.Source) (account table.Account, held bool, err error) {
	if err := CheckCeremony(who, hours); err != nil {
		return nil, false, err
	}
	for hour := easyHours + 1; hour <= hours; hour++ {
		roll := skills.Roll(table.Attempt{Ability: sheet.Of(who).Ability(table.Constitution.Name())}, source)
		account = append(account, table.Step{Who: who, Text: fmt.Sprintf("Hour %d", hour), Roll: &roll})
		if !roll.Succeeded() {
			account.Say("%s tires, and the ceremony comes to nothing.", who.Name)
			return account, false, nil
		}
	}
	return account, true, nil
}
