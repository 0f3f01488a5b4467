package combat

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// The situations of a strange sword: for the rest of the episode, and then of the session (p. 21).
const (
	unfamiliarSword   = "unfamiliar sword"
	halfFamiliarSword = "half-familiar sword"
)

// PracticeHooks let a character grow used to a strange sword.
var PracticeHooks = table.Hooks{EpisodeEnds: practise}

func practise(_ *table.Fight, who *table.Combatant, _ dice.Source) (account table.Account) {
	if !slices.Contains(who.Effects().Names(), unfamiliarSword) {
		return nil
	}
	penalty := table.Filter(skills.Situations(), func(m table.Modifier) bool { return m.Name == halfFamiliarSword })
	who.Effects().RemoveNamed(unfamiliarSword)
	if who.Effects().Add(table.Effect{Name: halfFamiliarSword, Modifiers: penalty, Until: table.Expiry{Sessions: 1}}) == nil {
		account.Figured(who, who.Name+" is getting used to the sword: -5 for the rest of the session.", "")
	}
	return account
}
