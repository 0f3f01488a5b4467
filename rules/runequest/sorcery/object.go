package sorcery

import (
	"slices"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/table"
)

// A spell with the tag orThing is cast with the word object on something that has no sheet.
const orThing, object = "or a thing", "object"

// planObject leaves such a spell on record with whoever has the thing, and gives them nothing by it.
func planObject(p *casting.Plan) {
	p.Spell.Tags, p.Spell.Weapon = append(slices.Clip(p.Spell.Tags), casting.OnThing), ""
	p.Spell.Judge = "It is on the object alone. " + p.Spell.Summary
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Name, effect.Magic.Source, effect.Group, effect.Modifiers = effect.Name+" (object)", object, "", nil
	}
}

// aimAtThing puts such a spell on the weapon or shield that With names, or on an object.
func aimAtThing(p *casting.Plan) {
	item, named := p.NamedItem()
	isObject := p.Take(object)
	if named && p.Spell.Weapon == "" {
		p.TakeItem()
		planItem(p, item.Name)
	} else if isObject {
		planObject(p)
	}
}

// planItem keeps the spell's figures for the rules that guard an item, under a tag that no roll of its owner's has.
func planItem(p *casting.Plan, item string) {
	planObject(p)
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Name, effect.Magic.Source, effect.Group = effect.Name+" ("+item+")", item, p.Spell.Name+" on "+item
		for at := range effect.Modifiers {
			effect.Modifiers[at].On = []string{casting.OnThing}
		}
	}
}
