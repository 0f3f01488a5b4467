package sorcery

import (
	"slices"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// staunching marks a spell that spends 1 Intensity on each wound that would bleed.
const staunching table.Aspect = "staunch"

func planStaunch(p *casting.Plan) error {
	p.Deed = func(a *casting.Act, patient *table.Combatant) { a.Add(staunch(patient)) }
	return nil
}

func bearing(who *table.Combatant, aspect table.Aspect) int {
	return slices.IndexFunc(*who.Effects(), func(effect table.Effect) bool { return effect.Modifiers.Has(aspect) })
}

// unspent finds a Resist Bleeding with Intensity left.
func unspent(who *table.Combatant) int {
	return slices.IndexFunc(*who.Effects(), func(effect table.Effect) bool { return effect.Modifiers.Sum(staunching) > 0 })
}

func needsStaunching(who *table.Combatant) bool {
	return len(sheet.Of(who).Bleeding) > 0 && unspent(who) >= 0
}

// staunch keeps a spell whose last Intensity is used, since it holds its wounds until it ends.
func staunch(who *table.Combatant) (account table.Account) {
	for s := sheet.Of(who); needsStaunching(who); s.Bleeding = s.Bleeding[1:] {
		account.Figured(who, who.Name+"'s "+s.Bleeding[0]+" stops bleeding.", "")
		s.Staunched = joined(s.Staunched, s.Bleeding[0])
		if effect := &s.Effects[unspent(who)]; effect.Magic.Points > 1 {
			account.Add(weaken(who, effect.Name, 1))
		} else {
			effect.Modifiers, effect.Note = table.Modifiers{{Aspect: staunching}}, "can hold no more wounds"
		}
	}
	return account
}

func reopens(who *table.Combatant) bool {
	s := sheet.Of(who)
	return len(s.Staunched) > 0 && !s.Dead && bearing(who, staunching) < 0
}

// reopen lets the wounds that nobody has treated bleed again, once their spell is over.
func reopen(who *table.Combatant) (account table.Account) {
	if s := sheet.Of(who); reopens(who) {
		for _, place := range s.Staunched {
			s.Bleeding = joined(s.Bleeding, place)
			account.Figured(who, who.Name+"'s "+place+" bleeds again.", "")
		}
		s.Staunched = nil
	}
	return account
}

func joined(places []string, place string) []string {
	if slices.Contains(places, place) {
		return places
	}
	return append(places, place)
}
