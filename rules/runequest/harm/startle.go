package harm

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Startling marks a surprise for which its bearer has yet to make a concentration roll.
const Startling table.Aspect = "startling"

// Startle has someone who has just been surprised roll to keep the spells that they concentrate on.
func Startle(who *table.Combatant, source dice.Source) table.Account {
	surprise := table.First(*who.Effects(), func(effect table.Effect) bool { return effect.Modifiers.Has(Startling) })
	if surprise == nil {
		return nil
	}
	surprise.Modifiers = table.Filter(surprise.Modifiers, func(modifier table.Modifier) bool { return modifier.Aspect != Startling })
	return concentrateAgainst(who, core.Distracted, source)
}

// Disturb follows an assault on someone's mind or spirit, which tests their concentration as a wound does.
func Disturb(who *table.Combatant, source dice.Source) (account table.Account) {
	account.Ends(who, who.Effects().Notice(core.Interrupted))
	return append(account, loseThread(who, nil, source)...)
}

// jolt follows a hit that did no damage. It tests only someone at a task, and not if they parried it.
func jolt(who *table.Combatant, hit Hit, source dice.Source) table.Account {
	if hit.Parried || hit.Location == core.General {
		return nil
	}
	return concentrateAgainst(who, core.Jolted, source)
}

// concentrateAgainst has an event befall someone who stands to lose by it, unless they make INT × 3.
func concentrateAgainst(who *table.Combatant, event string, source dice.Source) table.Account {
	s := sheet.Of(who)
	if !slices.ContainsFunc(s.Effects, func(effect table.Effect) bool { return slices.Contains(effect.EndsOn, event) }) {
		return nil
	}
	roll := core.Roll(Concentration(s), nil, source)
	account := table.Account{{Who: who, Text: who.Name + " concentrates", Roll: &roll}}
	if !roll.Succeeded() {
		account.Ends(who, s.Effects.Notice(event))
	}
	return account
}
