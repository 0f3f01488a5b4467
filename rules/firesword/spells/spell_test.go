package spells_test

import (
	"testing"

	"lawspeaker/rules/firesword/spells"
)

func TestEveryNameFindsItsOwnSpell(t *testing.T) {
	for _, spell := range spells.Shelf.All(nil) {
		for _, name := range append([]string{spell.Name}, spell.Also...) {
			if found, err := spells.Find(nil, name); err != nil || found.Name != spell.Name {
				t.Errorf("%s finds %q (%v), want %s", name, found.Name, err, spell.Name)
			}
		}
	}
}
