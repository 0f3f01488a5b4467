package sorcery

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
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
func planSmother(p *casting.Plan) error {
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: smothering})
		effect.Note = "1d3 a round; /sorcery breathe lessens it"
	}
	p.Deed = func(a *casting.Act, victim *table.Combatant) {
		for victim.ID == 0 && bearing(victim, smothering) >= 0 {
			a.Add(smother(victim, a.Source))
		}
	}
	return planOffset(p)
}

func smother(victim *table.Combatant, source dice.Source) table.Account {
	effect := (*victim.Effects())[bearing(victim, smothering)]
	terms := harm.Damage("1d3", source.Roll(3)).With(table.OnArmor, "breathing", effect.Modifiers.Sum(smothering))
	account := harm.Inflict(nil, victim, effect.Magic.Spell, harm.Hit{Terms: terms, Location: core.General}, source)
	return append(account, weaken(victim, effect.Name, 1)...)
}

// Breathe spends so many actions in each round on fighting for breath.
func Breathe(r *sheet.Rite, actions int) error {
	at := bearing(r.Who, smothering)
	if at < 0 {
		return refusal.Newf("%s is not being smothered.", r.Who.Name)
	}
	r.Sheet.Effects[at].Modifiers = table.Modifiers{{Aspect: smothering, Amount: actions}}.With(table.OnActions, "breathing", -actions)
	r.Announce("%s spends %d of 2 actions on breathing, and takes that much less each round.", r.Who.Name, actions)
	return nil
}

func isAfflicted(fight *table.Fight) bool {
	return slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool {
		return bearing(who, smothering) >= 0 || bearing(who, nausea) >= 0 || isFrozen(who)
	})
}

func afflict(fight *table.Fight, source dice.Source) (account table.Account) {
	for _, who := range fight.Combatants {
		if bearing(who, smothering) >= 0 {
			account.Add(smother(who, source))
		}
		if isFrozen(who) {
			account.Add(freeze(who, source))
		}
		s, at := sheet.Of(who), bearing(who, nausea)
		if at < 0 {
			continue
		}
		roll := core.Roll(s.Times(table.Constitution, s.Effects[at].Modifiers.Sum(nausea)), nil, source)
		if account.Rolled(who, roll); roll.Succeeded() {
			s.Effects = slices.Delete(s.Effects, at, at+1)
			account.Figured(who, fmt.Sprint(who.Name, " masters the nausea."), "")
		}
	}
	return append(account, Settle(fight, fight.Combatants...)...)
}

func isUnsettled(fight *table.Fight) bool {
	return slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool {
		return needsStaunching(who) || reopens(who) || slices.ContainsFunc(sheet.Of(who).Kept, func(kept sheet.Kept) bool { return hasLapsed(fight, who, kept) })
	})
}

func settleRank(fight *table.Fight, _ dice.Source) (account table.Account) {
	for _, who := range fight.Combatants {
		account = slices.Concat(account, staunch(who), reopen(who))
	}
	return append(account, Settle(fight, fight.Combatants...)...)
}
