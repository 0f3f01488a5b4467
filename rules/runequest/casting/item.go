package casting

import (
	"slices"

	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// armor is the item, and the group of the spells that count as being on it.
const armor = "armor"

// aimAtItem puts Countermagic on the weapon, shield or armor that With names, in the place of its bearer.
func (p *Plan) aimAtItem() error {
	counters := slices.ContainsFunc(p.Spell.Each, func(each spells.Scaled) bool { return each.Aspect == spells.Countermagic })
	if !counters || len(p.Targets()) == 0 {
		return nil
	}
	if p.Take(armor) {
		p.Spell.Group, p.Spell.Note = p.Spell.Name+" on armor", "guards the spells already on it"
		p.Shape = func(_ *table.Combatant, effect *table.Effect) {
			effect.Name, effect.Magic.Source = effect.Name+" (armor)", armor
			for at := range effect.Modifiers {
				effect.Modifiers[at].On = []string{armor}
			}
		}
		return nil
	}
	if item, word := p.weaponOf(p.Targets()[0]); slices.Contains(*p.words, word) && !is(item, "natural") {
		p.Spell.Weapon, p.Spell.Group = names.Fold(item.Name), p.Spell.Name+" on "+item.Name
		p.Spell.Note = "guards the spells already on it"
	}
	return nil
}

// reachesItem takes a dispelling through any Countermagic that was cast over a spell on an item.
func (a *Act) reachesItem(target *table.Combatant, spell table.Effect) bool {
	if spell.Magic.Source == "" && spell.Group == armor {
		spell.Magic.Source = armor
	}
	if a.Free || spell.Magic.Source == "" {
		return true
	}
	borne := *target.Effects()
	later := borne[slices.Index(borne.Names(), spell.Name)+1:]
	ward := 0
	for _, effect := range later {
		if effect.Magic.Source == spell.Magic.Source {
			ward = max(ward, effect.Modifiers.Sum(spells.Countermagic))
		}
	}
	return ward == 0 || a.passesCountermagic(target, spell.Magic.Source, ward)
}
