package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// Lay follows a hit with these tags. If a spell on the weapon Lays its victim, Power meets Power, and the loser ends (p. 56).
func Lay(fight *table.Fight, wielder, ghost *table.Combatant, tags []string, source dice.Source) table.Account {
	markSoul(wielder, ghost)
	effects := *wielder.Effects()
	lays, found := sheet.Of(wielder).Modifiers(tags...).Find(spells.Lays)
	if !found || ghost.Down() {
		return nil
	}
	w := &work{fight: fight, source: source}
	thrust := w.attempt(wielder.Sheet().Ability(table.Power.Name()), nil)
	hold := w.attempt(ghost.Sheet().Ability(table.Power.Name(), ResistTag), nil)
	w.Account.Rolled(wielder, thrust)
	w.Account.Rolled(ghost, hold)
	switch at := slices.Index(effects.Names(), lays.Name); {
	case thrust.Beats(hold):
		sheet.Of(ghost).Down = true
		w.Account.Announce("%s sends %s to the next world", lays.Name, ghost.Name)
	case hold.Beats(thrust) && at >= 0:
		w.Account.Add(end(wielder, effects[at]))
	}
	return w.Account
}
