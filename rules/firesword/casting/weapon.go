package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// banish is how the loser goes, if what Lays it has an amount (p. 149).
const banish = "Banish III"

// Lay follows a hit with these tags. If a spell on the weapon Lays its victim, Power meets Power, and the loser ends (p. 56).
func Lay(fight *table.Fight, wielder, ghost *table.Combatant, tags []string, source dice.Source) table.Account {
	markSoul(wielder, ghost, tags)
	effects := *wielder.Effects()
	lays, found := sheet.Of(wielder).Modifiers(tags...).Find(spells.Lays)
	if !found {
		return nil
	}
	w := &work{fight: fight, source: source}
	thrust := w.attempt(wielder.Sheet().Ability(table.Power.Name(), string(spells.Lays)), nil)
	hold := w.attempt(ghost.Sheet().Ability(table.Power.Name(), ResistTag), nil)
	w.Account.Rolled(wielder, thrust)
	w.Account.Rolled(ghost, hold)
	switch at := slices.Index(effects.Names(), lays.Name); {
	case thrust.Beats(hold) && lays.Amount > 0 && ghost.InFight():
		magic := table.Magic{Spell: banish, Caster: wielder.Name, Round: fight.Round}
		w.add(ghost, table.Effect{Name: banish, Until: table.Expiry{Episode: true}, Magic: magic})
		w.Account.Announce("%s sends %s to the next world, in the next round's magic phase", lays.Name, ghost.Name)
	case thrust.Beats(hold):
		sheet.Of(ghost).Down = true
		w.Account.Announce("%s sends %s to the next world", lays.Name, ghost.Name)
	case hold.Beats(thrust) && at >= 0:
		w.Account.Add(end(wielder, effects[at]))
	case hold.Beats(thrust):
		// An item's spell is only held down, as by a dismissal (p. 62).
		for _, spell := range table.Filter(borne(wielder), func(effect table.Effect) bool { return effect.Name == lays.Name }) {
			w.Account.Add(suppress(wielder, spell, table.Expiry{Episode: true}))
		}
	}
	return w.Account
}

// A banishment is borne by one whom Banish Soul has felled, and counts if they die of it (p. 56).
func banishment(roll int) table.Effect {
	return table.Effect{Name: "Soul forfeit", Magic: table.Magic{Value: roll}}
}

func isBanishment(effect table.Effect) bool { return effect.Name == banishment(0).Name }

// banishes reports whether this is Banish Soul, on a weapon plunged into a corpse.
func (w *work) banishes(target *table.Combatant) bool {
	return w.Spell.Modifiers.Has(spells.BanishesSouls) && sheet.Of(target).Lifeless()
}

// markSoul follows a hit. Of the blows that the living take, the last counts.
func markSoul(wielder, victim *table.Combatant, tags []string) {
	s := sheet.Of(victim)
	if !s.Lifeless() {
		s.Effects.Remove(isBanishment)
	}
	roll, found := soulBanisher(wielder, tags)
	if found && (s.Down || s.Lifeless()) && !slices.ContainsFunc(s.Effects, isBanishment) {
		forfeit := banishment(roll)
		forfeit.Magic.Caster = wielder.Name
		s.Effects = append(s.Effects, forfeit)
	}
}

func castingRoll(effects table.Effects, aspect table.Aspect) (value int, found bool) {
	for _, effect := range effects {
		if effect.Modifiers.Has(aspect) {
			value, found = max(value, effect.Magic.Value), true
		}
	}
	return value, found
}

func banishedAgainst(s *sheet.Sheet, roll int) bool {
	return slices.ContainsFunc(s.Effects, func(effect table.Effect) bool { return isBanishment(effect) && effect.Magic.Value >= roll })
}
