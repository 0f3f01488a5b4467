package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Hooks resolve the magic phase (p. 29), and the spell that waits for the moon.
var Hooks = table.Hooks{
	Phase: "magic",
	Due: func(fight *table.Fight) bool {
		return slices.ContainsFunc(fight.Combatants, isCasting) || len(ongoingIn(fight)) > 0
	},
	Resolve:    resolvePhase,
	TimePasses: rise,
}

func isCasting(who *table.Combatant) bool { return who.Casting != nil }

// resolvePhase takes Neutralize Magic first (p. 96). The other spells are simultaneous, so none stops another's caster.
func resolvePhase(fight *table.Fight, source dice.Source) (account table.Account) {
	var first, rest []*plan
	for _, caster := range fight.Combatants {
		if !isCasting(caster) {
			continue
		}
		p, err := Rules{sheet.Of(caster).Homebrew}.plan(fight, table.Declared(fight, caster))
		switch {
		case err != nil:
			caster.Casting = nil
			account.Figured(caster, caster.Name+" keeps the spell", err.Error())
		case p.Spell.Dispel != nil && p.Spell.Dispel.Neutralizes:
			first = append(first, p)
		default:
			rest = append(rest, p)
		}
	}
	for _, p := range slices.Concat(first, rest) {
		cast, err := p.cast(source)
		p.Caster.Casting = nil
		account.Add(cast.Account)
		if err != nil {
			account.Figured(p.Caster, p.Caster.Name+" keeps the spell", err.Error())
		}
	}
	for _, spell := range ongoingIn(fight) {
		account.Add(spell.resolve(fight, source))
	}
	return account
}
