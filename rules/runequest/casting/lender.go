package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// findLender reads With for one of the caster's relics, or a mind that is linked to theirs.
func (p *Plan) findLender() error {
	partners := linkedTo(p.Caster, slices.Concat(p.Fight.Combatants, p.At))
	for _, word := range slices.Clone(*p.words) {
		name, unknown := names.Match("relic", word, p.Sheet.RelicNames(), table.NamesOf(partners))
		if unknown != nil || !strings.Contains(names.Fold(name), names.Fold(word)) {
			continue
		}
		p.Take(word)
		switch relic := p.Sheet.Relic(name); {
		case relic == nil:
			p.Partner = partners[slices.Index(table.NamesOf(partners), name)]
		case p.Sheet.IsDiscorporate():
			return refusal.Newf("%s is out of the body, and has left %s with it.", p.Caster.Name, relic.Name)
		case !p.Sheet.MayUse(*relic):
			return refusal.Newf("%s does not answer to %s.", relic.Name, p.Caster.Name)
		default:
			if relic.HoldsPoints() {
				p.store = relic
			}
			if len(relic.Battle)+len(relic.Divine) > 0 {
				p.Relic = relic
			}
		}
	}
	return nil
}

// linkedTo lists those who share a Mindlink with someone, and have not left it.
func linkedTo(who *table.Combatant, among []*table.Combatant) []*table.Combatant {
	links := func(from, to *table.Combatant) bool {
		return slices.ContainsFunc(*from.Effects(), func(effect table.Effect) bool {
			return effect.Modifiers.Has(spells.Linked) && effect.Magic.Source == to.Name
		})
	}
	var linked []*table.Combatant
	for _, other := range among {
		if links(who, other) && links(other, who) && !slices.Contains(linked, other) {
			linked = append(linked, other)
		}
	}
	return linked
}

// A Shelving picks one kind's spells out of a character's and out of a relic's.
type Shelving struct {
	OnSheet func(*sheet.Sheet) *sheet.Holdings
	InRelic func(*sheet.Relic) *sheet.Holdings
}

// Known names the spells that a caster has, in mind or in the relics that they can use.
func (k Shelving) Known(caster *table.Combatant) []string {
	s := sheet.Of(caster)
	known := k.OnSheet(s).Names()
	for at, relic := range s.Relics {
		if s.MayUse(relic) {
			known = append(known, k.InRelic(&s.Relics[at]).Names()...)
		}
	}
	return known
}

// Holder returns the list that a plan's spell is cast from: that of the lender who was named, the caster's own, or a relic's.
func (k Shelving) Holder(p *Plan) *sheet.Holdings {
	has := func(list *sheet.Holdings) bool { return list.Ready(p.Spell.Name) > 0 }
	if p.Relic != nil && has(k.InRelic(p.Relic)) {
		return k.InRelic(p.Relic)
	}
	if p.Relic = nil; p.Partner != nil && has(k.OnSheet(sheet.Of(p.Partner))) {
		return k.OnSheet(sheet.Of(p.Partner))
	}
	own := k.OnSheet(p.Sheet)
	if p.Sheet.IsDiscorporate() {
		return own
	}
	for at, relic := range p.Sheet.Relics {
		list := k.InRelic(&p.Sheet.Relics[at])
		if !has(k.OnSheet(p.Sheet)) && has(list) && p.Sheet.MayUse(relic) {
			p.Relic = &p.Sheet.Relics[at]
			return list
		}
		// A spell that is known only from a spent relic has been used up, and is not unknown.
		if own.Of(p.Spell.Name) == nil && list.Of(p.Spell.Name) != nil && p.Sheet.MayUse(relic) {
			own = list
		}
	}
	return own
}

// followConditions applies what the enchanter of the spell's relic laid down.
func (p *Plan) followConditions() error {
	relic := p.Relic
	if relic == nil {
		return nil
	}
	if linked := p.Sheet.Relic(relic.Link); linked != nil && linked.HoldsPoints() {
		p.store = linked
	}
	if relic.Trigger != "" && p.Take("trigger") {
		if !p.ByGM {
			return refusal.Newf("Only the GM can say that %s has been triggered.", relic.Name)
		}
		p.Ability, p.Force, p.Unhindered = nil, relic.Force, true
	}
	if !relic.Merged {
		return nil
	}
	for _, merged := range []spells.Repertoire{{Book: spells.Battle, Known: relic.Battle.Names()}, {Book: spells.Divine, Known: relic.Divine.Names()}} {
		for _, name := range merged.Known {
			if spell, listed := merged.Get(p.rules.Homebrew, name); listed && (name != p.Spell.Name || spell.Kind != p.Spell.Kind) {
				if err := p.merge(merged.Book, spell); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (p *Plan) merge(book spells.Book, spell spells.Spell) error {
	other := p.Another(spell)
	other.weight, other.Manipulations = book.Weight, table.Manipulations{}
	err := p.rules.art(book.Kind).Plan(other)
	p.Also, p.Cost, p.Ranks = append(p.Also, other), p.Cost+other.Cost, p.Ranks+other.Cost
	return err
}
