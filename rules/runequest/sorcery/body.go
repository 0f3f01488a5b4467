package sorcery

import (
	"slices"

	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// rejoining is the Intensity of Regain Life that can put a limb back.
const rejoining = 5

// planRegain heals general damage at a tenth, rounded up.
func planRegain(p *casting.Plan) error {
	heal := p.Spell.Heal
	if err := battle.Rejoin(p, rejoining, true); err != nil || p.Spell.Heal == nil {
		return err
	}
	p.Spell.Heal = nil
	p.Deed = func(a *casting.Act, patient *table.Combatant) {
		s := sheet.Of(patient)
		place, points := harm.Worst(s), a.Intensity*heal.Each
		if a.Location != "" {
			// The plan has checked it.
			place, _ = s.PlaceNamed(a.Location)
		}
		if place == core.General {
			points = core.RoundedUp(points, max(1, heal.General))
		}
		_, account := harm.Heal(patient, place, points)
		a.Add(account)
	}
	return nil
}

// staunching marks a spell that spends 1 Intensity on each wound that would bleed.
const staunching table.Aspect = "staunch"

func planStaunch(p *casting.Plan) error {
	p.Deed = func(a *casting.Act, patient *table.Combatant) { a.Add(Staunch(patient)) }
	return nil
}

// effectWith returns the first of someone's effects that has an aspect, or nil.
func effectWith(who *table.Combatant, aspect table.Aspect) *table.Effect {
	return table.First(*who.Effects(), func(effect table.Effect) bool { return effect.Modifiers.Has(aspect) })
}

// unspent returns a Resist Bleeding with Intensity left, or nil.
func unspent(who *table.Combatant) *table.Effect {
	return table.First(*who.Effects(), func(effect table.Effect) bool { return effect.Modifiers.Sum(staunching) > 0 })
}

func needsStaunching(who *table.Combatant) bool {
	return len(sheet.Of(who).Bleeding) > 0 && unspent(who) != nil
}

// Staunch spends Resist Bleeding on open wounds. It keeps a spell whose last Intensity is used, since it holds its wounds until it ends.
func Staunch(who *table.Combatant) (account table.Account) {
	for s := sheet.Of(who); needsStaunching(who); s.Bleeding = s.Bleeding[1:] {
		account.Figured(who, who.Name+"'s "+s.Bleeding[0]+" stops bleeding.", "")
		s.Staunched = joined(s.Staunched, s.Bleeding[0])
		if effect := unspent(who); effect.Magic.Points > 1 {
			account.Add(weaken(who, effect.Name, 1))
		} else {
			effect.Modifiers, effect.Note = table.Modifiers{{Aspect: staunching}}, "can hold no more wounds"
		}
	}
	return account
}

func reopens(who *table.Combatant) bool {
	s := sheet.Of(who)
	return len(s.Staunched) > 0 && !s.Dead && effectWith(who, staunching) == nil
}

// reopen lets the wounds that nobody has treated bleed again, once their spell is over.
func reopen(who *table.Combatant) (account table.Account) {
	if reopens(who) {
		s := sheet.Of(who)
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
