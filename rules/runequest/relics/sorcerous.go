package relics

import "lawspeaker/rules/runequest/sheet"

// Vet refuses an item or conditions that a sorcerer's enchantment cannot have.
func (w Work) Vet(s *sheet.Sheet) error { return w.check(s) }

// Bestow gives an enchanter a relic that they have made in their own way, under the work's conditions.
func (w Work) Bestow(s *sheet.Sheet, relic sheet.Relic) (*sheet.Relic, error) {
	w.impose(&relic, s.Name)
	return s.Keep(relic)
}
