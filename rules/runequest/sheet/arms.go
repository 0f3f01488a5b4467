package sheet

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (s *Sheet) Arms() (arms []core.Weapon) {
	if s.cache != nil {
		return slices.Clone(s.cache.arms)
	}
	for _, line := range s.Weapons {
		if weapon, err := core.ParseWeapon(s.Homebrew, line); err == nil {
			arms = append(arms, weapon)
		}
	}
	return arms
}

// SkillWith names the skill of attacking or parrying with a weapon: "Iron Broadsword Attack", or failing that "Broadsword
// Attack". A skill with only the weapon's name serves for both, and plain "Attack" or "Parry" for any weapon.
func (s *Sheet) SkillWith(weapon core.Weapon, deed string) (name string, learned bool) {
	if s.cache == nil {
		return s.findSkillWith(weapon, deed)
	}
	skill, known := s.cache.skills[[2]string{weapon.Name, deed}]
	if !known {
		skill.name, skill.learned = s.findSkillWith(weapon, deed)
		s.cache.skills[[2]string{weapon.Name, deed}] = skill
	}
	return skill.name, skill.learned
}

func (s *Sheet) findSkillWith(weapon core.Weapon, deed string) (name string, learned bool) {
	var serving []string
	words := strings.Fields(weapon.Name)
	for from := range words {
		serving = append(serving, strings.Join(words[from:], " "))
	}
	serving = prose.Given(slices.Concat(serving, []string{weapon.Skill}, weapon.Also, table.Filter(skillKinds, weapon.Is))...)
	known := s.SkillNames()
	for _, ending := range []string{deed, ""} {
		for _, stem := range serving {
			name, learned = names.Exact(stem+ending, known)
			if learned {
				return name, true
			}
		}
	}
	name, learned = names.Exact(deed, known)
	if learned {
		return name, true
	}
	return weapon.SkillFor(s.Homebrew, deed), false
}

// skillKinds are the kinds of weapon that one skill can cover, as the cults' lists have Sword Attack.
var skillKinds = []string{"sword", "axe", "spear", core.Shield}

// Protection is what stops a blow with these tags at a location, term by term.
func (s *Sheet) Protection(location core.Location, tags ...string) table.Modifiers {
	worn := table.Modifiers{}.With(table.OnArmor, "worn", s.Worn(location)).With(table.OnArmor, "skin", s.Kind().Skin)
	if len(s.Influences()) == 0 {
		return worn
	}
	return append(worn, s.Modifiers(slices.Concat(location.Tags(), tags)...).Of(table.OnArmor)...)
}

func (s *Sheet) setWeapons(value string) error {
	s.Weapons = nil
	if strings.EqualFold(value, table.None) {
		return nil
	}
	var taken []string
	for _, line := range names.Split(value) {
		weapon, err := core.ParseWeapon(s.Homebrew, line)
		if err != nil {
			return err
		}
		if _, err := names.Tidy("weapon", weapon.Name); err != nil {
			return err
		}
		if _, twice := names.Exact(weapon.Name, taken); twice || len(taken) == table.MaxListed {
			return refusal.Newf("A sheet lists at most %d weapons, and each only once: leave out %s.", table.MaxListed, weapon.Name)
		}
		s.Weapons, taken = append(s.Weapons, weapon.Line(s.Homebrew)), append(taken, weapon.Name)
	}
	return nil
}

func (s *Sheet) Assumptions() (notes []string) {
	for _, weapon := range s.Arms() {
		if weapon.Damage == "" && weapon.ArmorPoints == 0 {
			notes = append(notes,
				fmt.Sprintf("%s is not among those that /rule weapons lists. Write its figures after its name, as in %s.",
					weapon.Name, core.SampleWeapon))
		}
	}
	return notes
}

// Worn is the points of the armor on a location, without skin or magic.
func (s *Sheet) Worn(location core.Location) int {
	if s.cache != nil {
		return s.cache.worn[location.Name]
	}
	return s.Armor.Points(s.Homebrew, location)
}
