package casting

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/table"
)

// borne lists each spell that is up on someone once, whatever riders it has left.
func borne(who *table.Combatant) (all table.Effects) {
	for _, effect := range sheet.Of(who).Influences() {
		if effect.Magic.Spell != "" && !slices.Contains(all.Spells(), effect.Magic.Spell) {
			all = append(all, effect)
		}
	}
	return all
}

// isPermanent is true of the spell of a title or an item, which can only be held down for a while.
func isPermanent(who *table.Combatant, spell table.Effect) bool {
	return !slices.Contains(who.Effects().Names(), spell.Name)
}

// end takes a spell off someone, but for any casting of it that is maintained.
func end(who *table.Combatant, spell table.Effect) (account table.Account) {
	who.Effects().Remove(func(effect table.Effect) bool {
		return effect.Magic.Spell == spell.Magic.Spell && !sorcery.IsKept(effect)
	})
	account.Figured(who, who.Name+": "+spell.Magic.Spell+" ends.", "")
	return account
}

func suppress(who *table.Combatant, spell table.Effect, until table.Expiry) (account table.Account) {
	held := table.Effect{Name: spell.Name + " suppressed", Until: until, Magic: table.Magic{Suppresses: spell.Name}}
	if err := who.Effects().Add(held); err != nil {
		account.Figured(who, err.Error(), "")
		return account
	}
	account.Figured(who, who.Name+": "+spell.Magic.Spell+" is down "+until.String()+".", "")
	return account
}

func tagged(bearer *table.Combatant, tag string) func(table.Effect) bool {
	return func(effect table.Effect) bool { return slices.Contains(spellOf(bearer, effect).Tags, tag) }
}
