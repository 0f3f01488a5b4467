package casting

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// NamedItem is the weapon or shield of the first target's that With names, if it names one.
func (p *Plan) NamedItem() (item core.Weapon, named bool) {
	if p.With == "" || len(p.Targets()) == 0 {
		return item, false
	}
	item, word := p.weaponOf(p.Targets()[0])
	return item, slices.Contains(*p.words, word) && !item.Is(core.Natural)
}

// TakeItem counts the word that names the NamedItem as understood.
func (p *Plan) TakeItem() {
	_, word := p.weaponOf(p.Targets()[0])
	p.Take(word)
}

// Enhanced is the Intensity that the spell will have, with the help of a living crystal.
func (p *Plan) Enhanced() int {
	crystal, has := p.Sheet.Modifiers(p.Spell.AllTags()...).Find(spells.Enhance)
	if !has || !p.Spell.Variable || p.Spell.Ritual != "" || p.Free || !p.isHelpedBy(p.Sheet.Relic(crystal.Name)) {
		return p.Intensity
	}
	return p.Intensity + min(p.Intensity, crystal.Amount)
}

// isHelpedBy is false of a crystal that is only for the spells of a cult which lacks this one.
func (p *Plan) isHelpedBy(crystal *sheet.Relic) bool {
	if crystal == nil || !crystal.CultOnly {
		return true
	}
	cult := p.Sheet.CultAs(crystal.Cult)
	if p.Spell.Kind == spells.Divine.Kind {
		_, offered := cult.Offers(p.Sheet.Homebrew, p.Spell)
		return offered
	}
	return p.Spell.Kind == spells.Battle.Kind && cult.Limit(p.Sheet.Homebrew, p.Spell, cults.Priest.Tier()) > 0
}

// reachesWeapon takes a spell on a weapon through any Resist Magic on that weapon, and first another's through any Countermagic.
func (a *Act) reachesWeapon(owner *table.Combatant) bool {
	if a.Free || (a.Spell.Weapon == "" && !a.Spell.Is(OnThing)) {
		return true
	}
	weapon, named := a.weaponOf(owner)
	if a.Spell.Weapon == "" && named == "" {
		return true
	}
	s := sheet.Of(owner)
	counter := s.WardOn(weapon.Name, spells.Countermagic)
	if counter > 0 && owner != a.Caster && !a.passesCountermagic(owner, weapon.Name, counter) {
		return false
	}
	ward := s.WardOn(weapon.Name, spells.ResistMagic)
	return ward == 0 || a.overcomes(owner, "Resist Magic on "+weapon.Name, a.strength, ward) || a.stopped(owner, ward)
}
