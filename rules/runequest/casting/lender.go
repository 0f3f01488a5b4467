package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// findLender reads With for one of the caster's relics, an enchanted area, or a mind that is linked to theirs.
func (p *Plan) findLender() error {
	partners := linkedTo(p.Caster, p.Fight)
	for _, word := range slices.Clone(*p.words) {
		if area := p.areaNamed(word); area != nil {
			p.Take(word)
			p.Relic = area
			clause := fmt.Sprintf("%s must stand within %d m of %s.", p.Caster.Name, area.Radius, area.Name)
			p.Spell.Judge = strings.TrimSpace(p.Spell.Judge + " " + clause)
			continue
		}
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
			if relic.LendsSpells() && len(relic.Battle)+len(relic.Divine) > 0 {
				p.Relic = relic
			}
		}
	}
	return nil
}

// areaNamed is a friend's matrix that covers an area, if the caster may use it and has no relic of that name.
func (p *Plan) areaNamed(name string) *sheet.Relic {
	if p.Sheet.Relic(name) != nil {
		return nil
	}
	for _, owner := range p.Fight.Around() {
		area := sheet.Of(owner).Relic(name)
		if area != nil && area.Radius > 0 && (p.ByGM || owner.Side == p.Caster.Side) && p.Sheet.MayUse(*area) {
			return area
		}
	}
	return nil
}

// DivineMetres is the range of divine magic, within which a Mindlink holds and a Find finds.
const DivineMetres = 100

func links(from, to *table.Combatant) bool {
	return slices.ContainsFunc(*from.Effects(), func(effect table.Effect) bool {
		return effect.Modifiers.Has(spells.Linked) && effect.Magic.Source == to.Name
	})
}

// linkedTo lists the living who share a Mindlink with someone, have not left it, and are within its range.
func linkedTo(who *table.Combatant, fight *table.Fight) []*table.Combatant {
	if len(who.Effects().BearingOn(spells.Linked)) == 0 {
		return nil
	}
	return table.Filter(fight.Around(), func(other *table.Combatant) bool {
		return links(who, other) && links(other, who) && who.Gap(other) <= DivineMetres && !sheet.Of(other).Dead
	})
}

// Held names the spells of a kind that a caster has, in mind or in the relics that they can use.
func Held(caster *table.Combatant, kind spells.Kind) []string {
	s := sheet.Of(caster)
	known := s.Holdings(kind).Names()
	for _, relic := range s.Relics {
		if s.MayUse(relic) && relic.LendsSpells() {
			known = append(known, relic.Holdings(kind).Names()...)
		}
	}
	return known
}

// Holder returns the list that the spell is cast from: that of the lender who was named, the caster's own, or a relic's.
func (p *Plan) Holder() *sheet.Holdings {
	kind, name := p.Spell.Kind, p.Spell.Name
	if p.Relic != nil && p.Relic.Holdings(kind).Ready(name) > 0 {
		return p.Relic.Holdings(kind)
	}
	p.Relic = nil
	if p.Partner != nil && sheet.Of(p.Partner).Holdings(kind).Ready(name) > 0 {
		return sheet.Of(p.Partner).Holdings(kind)
	}
	own := p.Sheet.Holdings(kind)
	if own.Ready(name) > 0 || p.Sheet.IsDiscorporate() {
		return own
	}
	for at, relic := range p.Sheet.Relics {
		switch list := p.Sheet.Relics[at].Holdings(kind); {
		case !p.Sheet.MayUse(relic) || !relic.LendsSpells():
		case list.Ready(name) > 0:
			p.Relic = &p.Sheet.Relics[at]
			return list
		case own.Of(name) == nil && list.Of(name) != nil:
			// A spell that is known only from a spent relic has been used up, and is not unknown.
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
	if linked := p.linked(); linked != nil {
		p.store = linked
	}
	if relic.Trigger != "" && p.Take(triggered) {
		if !p.ByGM {
			return refusal.Newf("Only the GM can say that %s has been triggered.", relic.Name)
		}
		p.Ability, p.Force, p.Unhindered = nil, relic.Force, true
	}
	if !relic.Merges(p.Spell.Name) {
		return nil
	}
	for _, book := range []spells.Book{spells.Battle, spells.Divine} {
		for _, name := range relic.Holdings(book.Kind).Names() {
			spell, listed := book.Get(p.rules.Homebrew, name)
			if !listed || !relic.Merges(name) || (name == p.Spell.Name && spell.Kind == p.Spell.Kind) {
				continue
			}
			other := p.Another(spell)
			other.Weight, other.Manipulations = book.Weight, table.Manipulations{}
			if err := other.fill(); err != nil {
				return err
			}
			p.Also, p.Cost, p.Ranks = append(p.Also, other), p.Cost+other.Cost, p.Ranks+other.Cost
		}
	}
	return nil
}

// mindsWith lists those whom a spell of the mind reaches through someone: by a Mindlink, or between sorcerer and familiar.
func mindsWith(who *table.Combatant, fight *table.Fight) []*table.Combatant {
	linked := linkedTo(who, fight)
	for _, other := range fight.Combatants {
		if other != who && (serves(who, other) || serves(other, who)) && !slices.Contains(linked, other) {
			linked = append(linked, other)
		}
	}
	return linked
}

func serves(creature, sorcerer *table.Combatant) bool {
	familiar := sheet.Of(sorcerer).Familiar
	return familiar != nil && !familiar.Away && familiar.Name == creature.Name
}
