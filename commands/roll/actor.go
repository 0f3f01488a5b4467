package roll

import "lawspeaker/rules/table"

// isFoe reports whether someone's figures are the GM's secret.
func isFoe(who *table.Combatant) bool { return who != nil && who.Side != table.Party }

// partyCharacter returns the character who attends sessions and earns checks, or nil.
func partyCharacter(who *table.Combatant) *table.Character {
	if who == nil || isFoe(who) {
		return nil
	}
	return who.Character
}

func nameOr(who *table.Combatant, nobody string) string {
	if who == nil {
		return nobody
	}
	return who.Name
}
