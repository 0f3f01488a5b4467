package creation_test

import (
	"testing"

	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/refusal"
)

func TestSpeciesAreBornWithTheirAbilities(t *testing.T) {
	for _, test := range []struct {
		species, skill string
		want           int
	}{
		{"Pixie", "Invisibility", 22},
		{"Pixie", "Set Traps", 0},
		{"Troll", "Acute Dark Vision", 10},
		{"Centaur", "Kick Attack", 15},
		{"Centaur", "Archery", 0},
		{"Scorpion Man", "Sting Attack", 15},
		{"Dwarf", "Repeating Crossbow Attack", 0},
	} {
		s := build(t, creation.Choices{Species: test.species, Archetype: "Merchant"}).Sheet
		if got := s.Skills[test.skill]; got != test.want {
			t.Errorf("a %s has %s %d, want %d", test.species, test.skill, got, test.want)
		}
	}
}

func TestAnInnateAbilityIsOnlyTheLeast(t *testing.T) {
	// An extra skill is 14 at the middle power level. A troll is born with Listen 10, and a great ork with 17.
	for species, want := range map[string]int{"Troll": 14, "Great Ork": 17} {
		s := build(t, creation.Choices{Species: species, Archetype: "Merchant", Skills: "Listen"}).Sheet
		if got := s.Skills["Listen"]; got != want {
			t.Errorf("a %s has Listen %d, want %d", species, got, want)
		}
	}
}

func TestARakshasaKnowsNoDivineMagic(t *testing.T) {
	choices := creation.Choices{Species: "Rakshasa", Archetype: "Initiate"}
	if spells := build(t, choices).Sheet.Spells; len(spells) > 0 {
		t.Errorf("it knows %v", spells)
	}
	choices.Spells = "Healing"
	if _, err := creation.Build(nil, choices, creation.Luck{}); !refusal.Is(err) {
		t.Errorf("asking for Healing gave %v", err)
	}
}
