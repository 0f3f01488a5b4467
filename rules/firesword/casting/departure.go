package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

// expel drives a spirit out. In a fight, an exorcised one goes in the next round's magic phase (p. 64).
func (w *work) expel(m *mark, spirit *sheet.Possession) {
	if w.given || !m.InFight() || w.Spell.Cure.Possession != spells.AnySpirit {
		w.Account.Add(spirits.Expel(w.fight, m.Combatant, spirit))
		return
	}
	effect := w.Spell.Effect(w.working(m.Combatant))
	effect.Until, effect.Magic.Round = table.Expiry{Episode: true}, w.fight.Round
	spirit.Leaving = w.add(m.Combatant, effect)
	w.tell(m.Combatant, "will be free in the next round.")
}

func isExorcism(spell spells.Spell) bool {
	return spell.Cure != nil && spell.Cure.Possession == spells.AnySpirit
}

// depart finishes any exorcism that is waiting.
func depart(fight *table.Fight, host *table.Combatant) (account table.Account) {
	waiting := host.Effects().Remove(func(effect table.Effect) bool { return isExorcism(spellOf(host, effect)) })
	for _, spirit := range slices.Clone(sheet.Of(host).Possessions) {
		if spirit.Leaving && len(waiting) > 0 {
			account.Add(spirits.Expel(fight, host, spirit))
		}
		spirit.Leaving = false
	}
	return account
}

// failExorcism keeps a caster whose roll failed from ever driving that spirit out, or curing that disease (pp. 60, 64).
func (w *work) failExorcism() {
	if w.Spell.Cure == nil || (!isExorcism(w.Spell) && !w.Spell.Cure.Disease) || w.foiled {
		return
	}
	for _, host := range w.Targets {
		// The name has been checked.
		disease, _ := w.ailment(host)
		w.failCure(host, disease)
		if spirit := w.possessor(host); spirit != nil {
			w.failAgainst(spirit)
		}
	}
}

// settleEpisode finishes an exorcism, and spends the Banish Soul that has taken someone who died (p. 56).
func settleEpisode(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	account := depart(fight, who)
	account.Add(struggleAnew(fight, who, source))
	if death := sheet.Of(who).Death; death != nil && death.Episodes < soulDeparts {
		isShortWait := fight.PassingTo > 0 && fight.PassingTo-death.At < soulLingers
		if !isShortWait {
			death.Episodes++
		}
	}
	effects := *who.Effects()
	at := slices.IndexFunc(effects, isBanishment)
	if at < 0 || !sheet.Of(who).Lifeless() || effects[at].Magic.Caster == "" {
		return account
	}
	if wielder := personNamed(fight, effects[at].Magic.Caster); wielder != nil {
		effects[at].Magic.Caster = ""
		banishes := func(effect table.Effect) bool { return effect.Modifiers.Has(spells.BanishesSouls) }
		account.Ends(wielder, wielder.Effects().Remove(banishes))
	}
	return account
}
