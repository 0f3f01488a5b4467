package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// frenzyHooks have each berserker who has run out of enemies roll Insight, once (p. 56).
var frenzyHooks = table.Hooks{
	Phase: "other actions",
	Due: func(fight *table.Fight) bool {
		return slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool { return lacksEnemies(fight, who) })
	},
	Resolve:   lookForEnemies,
	FightEnds: lookForEnemies,
}

// sated marks a berserker who has made that roll.
const sated = "Out of enemies"

func lacksEnemies(fight *table.Fight, who *table.Combatant) bool {
	isBerserk := func(effect table.Effect) bool { return effect.Modifiers.Has(spells.Berserk) }
	return slices.ContainsFunc(*who.Effects(), isBerserk) && !who.Down() && len(fight.Enemies(who.Side)) == 0 &&
		!slices.Contains(who.Effects().Names(), sated)
}

func lookForEnemies(fight *table.Fight, source dice.Source) table.Account {
	w := &work{fight: fight, source: source}
	for _, who := range fight.Combatants {
		if !lacksEnemies(fight, who) {
			continue
		}
		roll := w.attempt(sheet.Of(who).Ability("Insight"), nil)
		w.Account.Rolled(who, roll)
		w.add(who, table.Effect{Name: sated, Until: table.Expiry{Episode: true}})
		if roll.Succeeded() {
			w.tell(who, "sees that no enemy is left.")
		} else {
			w.Account.AskGM("%s is still berserk, and must fight anyone within range.", who.Name)
		}
	}
	return w.Account
}
