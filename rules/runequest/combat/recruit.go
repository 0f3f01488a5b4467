package combat

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// chaosKin are those whom the draft counts as chaos, though their entries are missing.
var chaosKin = regexp.MustCompile(`(?i)\b(broo|ogre|vampire)s?\b`)

func (r Rules) Creatures() []string { return creatures.Shelf.Names(r.Homebrew) }

// Recruit implements table.Combat. Someone of no listed kind is built like a human, if the GM gives any figures.
func (r Rules) Recruit(recruit table.Recruit, source dice.Source) (table.Sheet, error) {
	kind, err := r.kindOf(recruit)
	if err != nil {
		return nil, err
	}
	if !recruit.Rolled {
		source = nil
	}
	s, err := sheet.Spawn(r.Homebrew, kind, source)
	if err != nil {
		return nil, err
	}
	s.Name, s.GivenHitPoints = cmp.Or(kind.Name, recruit.Kind), min(recruit.HitPoints, table.MaxLevel)
	s.Chaotic = kind.Name == "" && chaosKin.MatchString(recruit.Kind)
	if err := equip(s, recruit); err != nil {
		return nil, err
	}
	if recruit.Skill > 0 {
		train(s, recruit.Skill)
	}
	return s, nil
}

// kindOf returns an empty entry for a kind that the GM makes up, which takes figures.
func (r Rules) kindOf(recruit table.Recruit) (creatures.Creature, error) {
	if kind, listed := creatures.Shelf.Named(r.Homebrew, recruit.Kind); listed || recruit.New {
		return kind, nil
	}
	if recruit != (table.Recruit{Kind: recruit.Kind, Rolled: recruit.Rolled}) {
		_, err := names.Written("creature", recruit.Kind, r.Creatures(), false)
		return creatures.Creature{}, err
	}
	kind, err := creatures.Shelf.Match(r.Homebrew, "creature", recruit.Kind)
	if errors.Is(err, names.ErrUnknown) {
		err = fmt.Errorf("%w For any other, give its figures, as in skill:50 hit_points:12 weapon:%s", err, core.SampleWeapon)
	}
	return kind, err
}

// equip puts the GM's weapons before those of the entry. A bare name picks one of the entry's.
func equip(s *sheet.Sheet, recruit table.Recruit) error {
	lines := names.Split(recruit.Weapon)
	if shield := recruit.Shield; !table.IsBlank(shield) {
		if _, err := strconv.Atoi(shield); err == nil {
			shield = "Shield AP " + shield
		} else if listed, _ := core.Weapons.Named(s.Homebrew, shield); !listed.Is(core.Shield) {
			return refusal.Newf("Give a shield by name or as its armor points, as in shield:Buckler or shield:12.")
		}
		lines = append(lines, shield)
	}
	var given []string
	for _, line := range lines {
		weapon, _ := core.ParseWeapon(s.Homebrew, line)
		given = append(given, weapon.Name)
	}
	for at, weapon := range s.Arms() {
		name, replaced := names.Exact(weapon.Name, given)
		if !replaced {
			lines = append(lines, s.Weapons[at])
		}
		for i, line := range lines {
			if replaced && line == name {
				lines[i] = s.Weapons[at]
			}
		}
	}
	fields := []string{"Weapons", "Armor", table.Size.Name()}
	for at, value := range []string{strings.Join(lines, ","), recruit.Armor, recruit.Size} {
		if value == "" {
			continue
		}
		if err := table.Set(s, fields[at], value); err != nil {
			return err
		}
	}
	return nil
}

// train gives one level to every attack, and to every parry or, with nothing to parry with, to Dodge.
func train(s *sheet.Sheet, level int) {
	parries := false
	for _, weapon := range s.Arms() {
		if weapon.Damage != "" {
			skill, _ := s.SkillWith(weapon, core.Attacking)
			s.Skills[skill] = level
		}
		if weapon.ArmorPoints > 0 {
			skill, _ := s.SkillWith(weapon, core.Parrying)
			s.Skills[skill], parries = level, true
		}
	}
	if !parries {
		s.Skills[dodge] = level
	}
	// It serves for any weapon that the GM adds later.
	s.Skills["Attack"] = level
}
