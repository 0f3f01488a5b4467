package runequest

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
)

// aftermath is what someone's items and spells do by themselves, now that a command has changed how things stand.
func aftermath(fight *table.Fight, who *table.Combatant, source dice.Source) (account table.Account) {
	if !who.InFight() {
		account.Add(casting.Fade(who))
		account.Add(sorcery.Staunch(who))
	}
	if s := sheet.Of(who); len(s.Effects) > 0 && (s.Dead || s.Incapacity() == "unconscious") {
		account.Ends(who, s.Effects.Notice(core.Senseless))
	}
	if s := sheet.Of(who); slices.ContainsFunc(s.Effects, harm.NeedsConcentration) && cannotConcentrate(s) {
		account.Ends(who, s.Effects.Notice(core.Distracted))
	}
	account.Add(harm.Startle(who, source))
	account.Add(sorcery.BreakOff(fight, who))
	if sheet.Of(who).Dead {
		account.Add(sorcery.Bereave(fight, who))
		account.Add(spirits.AfterHarm(fight, who, source))
	}
	for _, item := range sheet.Of(who).Crumble() {
		account.Figured(who, who.Name+"'s "+item+" falls apart.", "")
	}
	account.Add(spring(fight, who, source))
	return append(account, relics.Settle(who)...)
}

func cannotConcentrate(s *sheet.Sheet) bool {
	return s.Dead || s.Incapacity() == "unconscious" || s.Modifiers().Has(core.Helpless)
}

func spring(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	return magicOf(sheet.Of(who).Homebrew).Spring(fight, who, source)
}

// triggers cast a matrix on the strike rank on which its condition is met.
var triggers = table.Hooks{
	Phase: core.EachRank,
	Due:   func(fight *table.Fight) bool { return slices.ContainsFunc(fight.Combatants, casting.HasStirred) },
	Resolve: func(fight *table.Fight, source dice.Source) (account table.Account) {
		for _, who := range fight.Combatants {
			account.Add(spring(fight, who, source))
		}
		return account
	},
}
