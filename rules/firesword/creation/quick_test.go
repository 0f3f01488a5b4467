package creation_test

import (
	"testing"

	"lawspeaker/rules/firesword/creation"
)

func TestQuickCanFightAtOnce(t *testing.T) {
	all := creation.Archetypes.Names(nil)
	if len(all) != 14 {
		t.Fatalf("%d archetypes, want the book's 14", len(all))
	}
	for _, name := range all {
		for skill, want := range map[int]int{0: 16, 25: 25} {
			s, err := creation.Quick(nil, name, skill)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			weapon, listed := s.Weapon(s.Weapons[0])
			parry := max(s.Skills["Shield Parry"], s.Skills[weapon.Parry])
			if attack := s.Skills[weapon.Skill]; !listed || attack < want-2 || attack > want || parry < want-2 {
				t.Errorf("%s at %d: %s attacks at %d and parries at %d", name, want, weapon.Name, attack, parry)
			}
		}
	}
}
