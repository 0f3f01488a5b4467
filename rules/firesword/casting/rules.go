package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Rules is the game's table.Spellcraft.
type Rules struct{ Homebrew *table.Homebrew }

// Spells implements table.Spellcraft. A spent spell is still the caster's own, and comes after those that are ready.
func (r Rules) Spells(caster *table.Combatant) (own, others []string) {
	if caster != nil {
		own = r.spellsOf(sheet.Of(caster), "")
	}
	others = slices.Clone(spells.Shelf.Sorted(r.Homebrew))
	return own, slices.DeleteFunc(others, func(name string) bool { return slices.Contains(own, name) })
}

// spellsOf lists a caster's spells of one family, or with none of them all. The spent come last.
func (r Rules) spellsOf(s *sheet.Sheet, family string) (own []string) {
	likely := s.KnownSorcery()
	for _, held := range s.Spells {
		likely = append(likely, held.Name)
	}
	for _, spirit := range s.Spirits {
		likely = append(likely, spirit.Spells...)
	}
	var spent []string
	for _, name := range names.Distinct(likely) {
		switch spell := spells.Shelf.Listed(r.Homebrew, name); {
		case spell == nil || spell.Name != name || !strings.HasPrefix(name, family) || !has(s, *spell):
		case spell.Kind == spells.Divine && len(s.Ready(name)) == 0 && s.AllyWith(name) == nil:
			spent = append(spent, name)
		default:
			own = append(own, name)
		}
	}
	return append(own, spent...)
}

func has(s *sheet.Sheet, spell spells.Spell) bool {
	if spell.Kind == spells.Sorcery {
		_, known := s.SorcerySkill(spell.Name)
		return known
	}
	return s.AllyWith(spell.Name) != nil ||
		slices.ContainsFunc(s.Spells, func(held sheet.DivineSpell) bool { return held.Name == spell.Name })
}

func (Rules) Choices() (durations, ranges []string) {
	return append(sorcery.DurationNames(), "3 rounds", indefinite), sorcery.RangeNames()
}

func (Rules) Dispeller(caster *table.Combatant) string {
	s := sheet.Of(caster)
	if _, known := s.SorcerySkill(spells.NeutralizeMagic); known && len(s.Ready(spells.DismissMagic)) == 0 {
		return spells.NeutralizeMagic
	}
	return spells.DismissMagic
}

func (Rules) Borne(who *table.Combatant) table.Effects { return borne(who) }

func (Rules) IsHostile(who *table.Combatant, spell table.Effect) bool {
	entry := spellOf(who, spell)
	return entry.Binds || (entry.IsHostile() && !strings.HasSuffix(spell.Name, nearby))
}

// End implements table.Spellcraft. A permanent or a maintained spell is back when the episode ends.
func (Rules) End(who *table.Combatant, spell table.Effect) table.Account {
	if isPermanent(who, spell) || sorcery.IsKept(spell) {
		return suppress(who, spell, table.Expiry{Episode: true})
	}
	return end(who, spell)
}

func (r Rules) Preview(fight *table.Fight, invocation table.Invocation) (table.Preview, error) {
	p, err := r.plan(fight, invocation)
	if err != nil {
		return table.Preview{}, err
	}
	return p.preview, nil
}

func (r Rules) Cast(fight *table.Fight, invocation table.Invocation, source dice.Source) (table.Cast, error) {
	p, err := r.plan(fight, invocation)
	if err != nil {
		return table.Cast{}, err
	}
	return p.cast(source)
}

// find lets a name without a size mean the smallest that the caster has ready.
func (r Rules) find(caster *table.Combatant, query string) (spells.Spell, error) {
	r.Homebrew = sheet.Of(caster).Homebrew
	named, err := spells.Find(r.Homebrew, query)
	if _, exact := spells.Shelf.Named(r.Homebrew, query); exact && !names.Same(query, named.Family()) {
		return named, nil
	}
	wanted := ""
	if err == nil && names.Same(query, named.Family()) {
		wanted, query = named.Family(), named.Family()
	}
	var families []string
	var smallest []spells.Spell
	for _, name := range r.spellsOf(sheet.Of(caster), wanted) {
		if spell, _ := spells.Shelf.Get(r.Homebrew, name); !slices.Contains(families, spell.Family()) {
			families = append(families, spell.Family())
			smallest = append(smallest, spell)
		}
	}
	if wanted != "" && !slices.Contains(families, wanted) {
		return named, nil
	}
	if family, unmatched := names.Match("spell", query, families); unmatched == nil {
		return smallest[slices.Index(families, family)], nil
	}
	return named, err
}
