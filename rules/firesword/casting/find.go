package casting

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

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
