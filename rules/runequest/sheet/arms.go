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

// Arm returns the carried weapon of this name, as it is now.
func (s *Sheet) Arm(name string) (core.Weapon, bool) {
	var arms []core.Weapon
	if s.cache != nil {
		arms = s.cache.arms
	} else {
		arms = s.Arms()
	}
	for at := range arms {
		if arms[at].Name == name {
			return arms[at], true
		}
	}
	return core.Weapon{}, false
}

// Unarmed lists the ways in which the character's body lets them fight with no weapon, but for those on the sheet.
// A beast has only its own.
func (s *Sheet) Unarmed() (ways []core.Weapon) {
	body := s.Anatomy()
	if body.Count(core.Arm) == 0 || len(s.Locations()) == 0 {
		return append(s.featureWeapons(), s.formWeapons()...)
	}
	for _, name := range []string{core.Fist, core.Kick, core.Grapple} {
		if _, written := s.Arm(name); !written && (name != core.Kick || body.Count(core.Leg) > 0) {
			weapon, _ := core.Weapons.Get(s.Homebrew, name)
			ways = append(ways, weapon)
		}
	}
	return slices.Concat(ways, s.featureWeapons(), s.formWeapons())
}

// Wear takes armor points off a carried weapon, and returns it as it then is.
func (s *Sheet) Wear(name string, points int) core.Weapon {
	weapon, carried := s.Arm(name)
	if carried && !s.Stuff(name).Has(core.Unbreakable) {
		weapon.Lost = min(weapon.Lost+s.spare(weapon, points), max(1, weapon.ArmorPoints))
		s.Rearm(weapon)
	}
	return weapon
}

// Rearm writes a weapon in the place of the carried one of its name.
func (s *Sheet) Rearm(weapon core.Weapon) {
	s.Weapons = slices.Clone(s.Weapons)
	for at, line := range s.Weapons {
		if old, err := core.ParseWeapon(s.Homebrew, line); err == nil && old.Name == weapon.Name {
			s.Weapons[at] = weapon.Line(s.Homebrew)
		}
	}
	if s.cache == nil {
		return
	}
	// Rewinding a rehearsal puts the old cache back, so that one must stay as it was.
	kept := *s.cache
	kept.arms = slices.Clone(kept.arms)
	kept.arms[slices.Index(core.WeaponNames(kept.arms), weapon.Name)] = weapon
	if weapon.IsBroken() {
		kept.broken += weapon.Name + "\n"
	}
	s.cache = &kept
	s.woundings++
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
	if learned && !s.Usurped() {
		return name, true
	}
	return weapon.SkillFor(s.Homebrew, deed), false
}

func isWeaponSkill(skill core.Skill) bool {
	return skill.Category == core.Attacking || skill.Category == core.Parrying
}

// orWeaponTags gives a roll that has no tags those of a blow or a parry, if its skill is a weapon's.
func (s *Sheet) orWeaponTags(tags []string, skill core.Skill) []string {
	if len(tags) > 0 || (!isWeaponSkill(skill) && skill.Name != core.Grapple && skill.Name != "Brawl") {
		return tags
	}
	deed := core.Attacking
	if skill.Category == core.Parrying {
		deed = core.Parrying
	}
	listed, isListed := core.WeaponOfSkill(s.Homebrew, skill.Name)
	serving := table.Filter(append(s.Arms(), s.Unarmed()...), func(weapon core.Weapon) bool {
		name, _ := s.SkillWith(weapon, deed)
		return name == skill.Name || weapon.SkillFor(s.Homebrew, deed) == skill.Name || weapon.Name == listed.Name
	})
	if isListed {
		serving = append(serving, listed)
	}
	if len(serving) == 0 {
		return nil
	}
	// Of several that share the skill, the one with a spell on it is taken to be in hand.
	at := slices.IndexFunc(serving, func(weapon core.Weapon) bool {
		return slices.ContainsFunc(s.Effects, func(effect table.Effect) bool { return effect.Magic.Source == weapon.Name })
	})
	return append(serving[max(0, at)].Tags(), deed)
}

// Best is the character's highest in a skill, whatever its speciality.
func (s *Sheet) Best(skill string) table.Ability {
	best := s.Ability(skill)
	for _, name := range s.SkillNames() {
		if (table.BaseSkill(name) == skill || strings.HasPrefix(name, skill+" ")) && s.Skills[name] > best.Level {
			best = s.Ability(name)
		}
	}
	return best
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
	before := s.Weapons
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
		// An edit adds its line after the one that it changes, as "Broadsword damaged 2" after "Broadsword".
		line = weapon.Line(s.Homebrew)
		if at := slices.Index(taken, weapon.Name); at >= 0 && s.Weapons[at] != line && slices.Contains(before, s.Weapons[at]) {
			s.Weapons[at] = line
			continue
		}
		if _, twice := names.Exact(weapon.Name, taken); twice || len(taken) == table.MaxListed {
			return refusal.Newf("A sheet lists at most %d weapons, and each only once: leave out %s.", table.MaxListed, weapon.Name)
		}
		s.Weapons, taken = append(s.Weapons, line), append(taken, weapon.Name)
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
	if s.cache != nil && location.Name != core.General {
		return s.cache.worn[location.Name]
	}
	return s.Armor.Points(s.Homebrew, location)
}
