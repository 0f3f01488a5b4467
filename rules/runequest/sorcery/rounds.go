package sorcery

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// smothering marks the spell. Its amount is the actions that its victim spends on breathing.
const smothering table.Aspect = "smother"

func planBreathe(p *casting.Plan) error {
	err := planOffset(p)
	offset := p.Holds
	p.Holds = func(a *casting.Act, target *table.Combatant) bool { return offset(a, target) && fits(a, target) }
	return err
}

// planSmother acts at the end of each round or, outside a fight, for all its rounds at once.
// With can then give the actions that its victim spends on breathing.
func planSmother(p *casting.Plan) error {
	breaths, _ := p.TakeNumber("breaths")
	if breaths > 2 || (breaths > 0 && p.Caster.InFight()) {
		return refusal.Newf("Breaths are 1 or 2, and for outside a fight. In one, the victim uses /sorcery breathe.")
	}
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: smothering, Amount: breaths})
		effect.Until = p.Fight.AfterRounds(p.Intensity)
		effect.Note = "1d3 a round, for as many as its Intensity; /sorcery breathe lessens it"
	}
	p.Deed = func(a *casting.Act, victim *table.Combatant) {
		if !victim.InFight() {
			a.Add(smotherOut(victim, a.Source))
		}
	}
	return planOffset(p)
}

// smotherOut plays all the rounds that are left of it.
func smotherOut(victim *table.Combatant, source dice.Source) (account table.Account) {
	for effectWith(victim, smothering) != nil {
		account.Add(smother(victim, source))
	}
	return account
}

func smotherAll(fight *table.Fight, source dice.Source) (account table.Account) {
	for _, who := range fight.Combatants {
		account.Add(smotherOut(who, source))
	}
	return account
}

func smother(victim *table.Combatant, source dice.Source) table.Account {
	effect := effectWith(victim, smothering)
	if sheet.Of(victim).IsDiscorporate() {
		return append(table.Account{{Who: victim, Text: victim.Name + "'s body does not breathe."}}, casting.End(victim, *effect)...)
	}
	terms := harm.Damage("1d3", source.Roll(3)).With(table.OnArmor, "breathing", effect.Modifiers.Sum(smothering))
	name := effect.Name
	account := harm.InflictGeneral(victim, effect.Magic.Spell, terms, source)
	return append(account, weaken(victim, name, 1)...)
}

// Breathe spends so many actions in each round on fighting for breath.
func Breathe(r *sheet.Rite, actions int) error {
	effect := effectWith(r.Who, smothering)
	if effect == nil {
		return refusal.Newf("%s is not being smothered.", r.Who.Name)
	}
	effect.Modifiers = table.Modifiers{{Aspect: smothering, Amount: actions}}.With(table.OnActions, "breathing", -actions)
	r.Announce("%s spends %d of 2 actions on breathing, and takes that much less each round.", r.Who.Name, actions)
	return nil
}

func isAfflicted(fight *table.Fight) bool {
	return slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool {
		return effectWith(who, smothering) != nil || effectWith(who, nausea) != nil || isFrozen(who)
	})
}

func afflict(fight *table.Fight, source dice.Source) (account table.Account) {
	for _, who := range fight.Combatants {
		if effectWith(who, smothering) != nil {
			account.Add(smother(who, source))
		}
		if isFrozen(who) {
			account.Add(freeze(who, source))
		}
		account.Add(retch(who, source))
	}
	return append(account, Settle(fight, fight.Combatants...)...)
}

// retch is one round's try at mastering nausea, which also ends with its illusion.
func retch(who *table.Combatant, source dice.Source) (account table.Account) {
	s, effect := sheet.Of(who), effectWith(who, nausea)
	if effect == nil {
		return nil
	}
	if !isSickening(s) {
		account.Ends(who, s.Effects.RemoveNamed(effect.Name))
		return account
	}
	roll := core.Roll(s.Times(table.Constitution, effect.Modifiers.Sum(nausea)), nil, source)
	account.Rolled(who, roll)
	if roll.Succeeded() {
		s.Shed(effect.Name)
		account.Figured(who, who.Name+" masters the nausea.", "")
	}
	return account
}

// retchFor tries in each round of some minutes outside a fight. Ten minutes or more end it with no roll.
func retchFor(who *table.Combatant, span table.GameTime, source dice.Source) (account table.Account) {
	effect := effectWith(who, nausea)
	switch {
	case effect == nil || who.InFight():
		return nil
	case span >= manipulation.BaseDuration:
		account.Ends(who, who.Effects().RemoveNamed(effect.Name))
	default:
		for range int(span/table.Minute) * core.RoundsInMinute {
			account.Add(retch(who, source))
		}
	}
	return account
}

func isUnsettled(fight *table.Fight) bool {
	return slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool {
		return needsStaunching(who) || reopens(who) || awaitsSolace(sheet.Of(who)) ||
			slices.ContainsFunc(sheet.Of(who).Kept, func(kept sheet.Kept) bool { return hasLapsed(fight, who, kept) })
	})
}

// AfterHarm is what follows at once from a wound or a death that no round settles.
func AfterHarm(fight *table.Fight, who *table.Combatant) table.Account {
	return append(Staunch(who), Settle(fight, who)...)
}

func settleRank(fight *table.Fight, _ dice.Source) (account table.Account) {
	for _, who := range fight.Combatants {
		account = slices.Concat(account, Staunch(who), reopen(who))
	}
	return append(account, Settle(fight, fight.Combatants...)...)
}
