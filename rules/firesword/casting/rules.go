package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// Rules is the game's table.Spellcraft.
type Rules struct{ Homebrew *table.Homebrew }

// Spells implements table.Spellcraft. A spent spell is still the caster's own, and comes after those that are ready.
func (r Rules) Spells(caster *table.Combatant) (own, others []string) {
	return r.spellsOf(caster, "")
}

// spellsOf is Spells for one family, or with none for them all.
func (r Rules) spellsOf(caster *table.Combatant, family string) (own, others []string) {
	var spent []string
	for _, spell := range spells.Shelf.All(r.Homebrew) {
		switch {
		case !strings.HasPrefix(spell.Name, family):
		case caster == nil || !has(sheet.Of(caster), spell):
			others = append(others, spell.Name)
		case spell.Kind == spells.Divine && len(sheet.Of(caster).Ready(spell.Name)) == 0 && sheet.Of(caster).AllyWith(spell.Name) == nil:
			spent = append(spent, spell.Name)
		default:
			own = append(own, spell.Name)
		}
	}
	slices.Sort(own)
	slices.Sort(others)
	return append(own, spent...), others
}

func has(s *sheet.Sheet, spell spells.Spell) bool {
	if spell.Kind == spells.Sorcery {
		_, known := s.SorcerySkill(spell.Name)
		return known
	}
	return s.AllyWith(spell.Name) != nil || slices.ContainsFunc(s.Spells, func(held sheet.DivineSpell) bool { return held.Name == spell.Name })
}

// Choices implements table.Spellcraft.
func (Rules) Choices() (durations, ranges []string) {
	return append(sorcery.DurationNames(), "3 rounds", indefinite), sorcery.RangeNames()
}

// Dispeller implements table.Spellcraft.
func (Rules) Dispeller(caster *table.Combatant) string {
	s := sheet.Of(caster)
	if _, known := s.SorcerySkill(spells.NeutralizeMagic); known && len(s.Ready(spells.DismissMagic)) == 0 {
		return spells.NeutralizeMagic
	}
	return spells.DismissMagic
}

// Borne implements table.Spellcraft.
func (Rules) Borne(who *table.Combatant) table.Effects { return borne(who) }

// IsHostile implements table.Spellcraft.
func (Rules) IsHostile(who *table.Combatant, spell table.Effect) bool {
	return spellOf(who, spell).IsHostile() && !strings.HasSuffix(spell.Name, nearby)
}

// End implements table.Spellcraft. A permanent or a maintained spell is back when the episode ends.
func (Rules) End(who *table.Combatant, spell table.Effect) table.Account {
	if isPermanent(who, spell) || sorcery.IsKept(spell) {
		return suppress(who, spell, table.Expiry{Episode: true})
	}
	return end(who, spell)
}

// Preview implements table.Spellcraft.
func (r Rules) Preview(fight *table.Fight, invocation table.Invocation) (table.Preview, error) {
	p, err := r.plan(fight, invocation)
	if err != nil {
		return table.Preview{}, err
	}
	return p.preview, nil
}

// Cast implements table.Spellcraft.
func (r Rules) Cast(fight *table.Fight, invocation table.Invocation, source dice.Source) (table.Cast, error) {
	p, err := r.plan(fight, invocation)
	if err != nil {
		return table.Cast{}, err
	}
	return p.cast(source)
}
