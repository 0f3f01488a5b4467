package cults_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
)

func TestListsNameRealSpellsAndSkills(t *testing.T) {
	for _, cult := range cults.Shelf.All(nil) {
		for _, name := range slices.Concat(cult.Spells, cult.Forbidden) {
			if !slices.ContainsFunc(spells.Shelf.All(nil), func(spell spells.Spell) bool {
				return spell.Kind == spells.Divine && (spell.Family() == name || spell.Name == name)
			}) {
				t.Errorf("%s lists %s, which is no divine spell", cult.Name, name)
			}
		}
		for _, name := range cult.Skills {
			if skill, listed := skills.Lookup(nil, name); !listed && skill.Kind == "" {
				t.Errorf("%s lists %s, which is no skill", cult.Name, name)
			}
		}
	}
}

func TestANameWithoutASizeMeansEverySize(t *testing.T) {
	cult := cults.Cult{Spells: []string{"Bless", "Shield I"}}
	for spell, want := range map[string]bool{"Bless I": true, "Bless III": true, "Shield I": true, "Shield II": false, "Blind": false} {
		if got := cult.Offers(spell); got != want {
			t.Errorf("offers %s: %v", spell, got)
		}
	}
}
