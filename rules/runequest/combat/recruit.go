package combat

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// chaosKin are those whom the draft counts as chaos, for a foe that the GM makes up.
var chaosKin = regexp.MustCompile(`(?i)\b(broo|ogre|vampire)s?\b`)

// draftChapter is that of the races which the draft itself describes.
const draftChapter = "Creatures"

func (r Rules) Creatures() []string { return creatures.Shelf.Names(r.Homebrew) }

// Recruit implements table.Combat. Someone of no listed kind is built like a human, if the GM gives any figures.
func (r Rules) Recruit(recruit table.Recruit, source dice.Source) (table.Sheet, error) {
	kind, err := r.kindOf(recruit)
	if err != nil {
		return nil, err
	}
	if kind.Chapter != "" && isWrittenOut(recruit) {
		kind = asWritten(kind)
	}
	forRanges := source
	if !recruit.Rolled {
		forRanges = nil
	}
	s, err := sheet.Spawn(r.Homebrew, kind, forRanges)
	if err != nil {
		return nil, err
	}
	s.Name, s.GivenHitPoints = cmp.Or(kind.Name, recruit.Kind), min(cmp.Or(recruit.HitPoints, kind.HitPoints), table.MaxLevel)
	s.Chaotic = kind.Name == "" && chaosKin.MatchString(recruit.Kind)
	if err := outfit(s, kind.Kit, recruit); err != nil {
		return nil, err
	}
	s.Features, err = creatures.ChooseFeatures(r.Homebrew, cmp.Or(recruit.Features, strconv.Itoa(kind.Features)), source)
	return s, err
}

// kindOf returns an empty entry for a kind that the GM makes up, which takes figures.
func (r Rules) kindOf(recruit table.Recruit) (creatures.Creature, error) {
	if kind, listed := creatures.Shelf.Named(r.Homebrew, recruit.Kind); listed || recruit.New {
		return kind, nil
	}
	if recruit != (table.Recruit{Kind: recruit.Kind, Rolled: recruit.Rolled, Features: recruit.Features}) {
		_, err := names.Written("creature", recruit.Kind, r.Creatures(), false)
		return creatures.Creature{}, err
	}
	kind, err := creatures.Shelf.Match(r.Homebrew, "creature", recruit.Kind)
	if errors.Is(err, names.ErrUnknown) {
		err = fmt.Errorf("%w For any other, give its figures, as in skill:50 hit_points:12 weapon:%s", err, core.SampleWeapon)
	}
	return kind, err
}

// isWrittenOut reports a foe whose figures the GM has typed: a weapon with its dice, and a skill or hit points.
func isWrittenOut(recruit table.Recruit) bool {
	return core.HasWeaponDice(recruit.Weapon) && recruit.Skill+recruit.HitPoints > 0
}

// asWritten takes from an entry all that would add to a foe that is written out. Only what the draft says of a race stays.
func asWritten(kind creatures.Creature) creatures.Creature {
	note := "It has only the figures that you wrote. For the listed " + kind.Name + ", leave out the weapon's dice."
	kind.Kit = creatures.Kit{}
	switch {
	case kind.Name == creatures.Human:
	case kind.Chapter != draftChapter || kind.Species != "":
		kind = creatures.Creature{Notes: []string{note}}
	case !kind.FixedIntelligence:
		kind.Characteristics, kind.Notes = nil, append([]string{note}, kind.Notes...)
	}
	return kind
}

// outfit gives a creature its kit, and then whatever the GM has asked for instead.
func outfit(s *sheet.Sheet, kit creatures.Kit, recruit table.Recruit) error {
	s.Weapons = slices.Concat(kit.Carries, s.Weapons)
	recruit.Armor = cmp.Or(recruit.Armor, kit.Wears.String())
	if err := equip(s, recruit); err != nil {
		return err
	}
	if kit.Skill > 0 {
		train(s, kit.Skill)
	}
	maps.Copy(s.Skills, kit.Trained)
	if recruit.Skill > 0 {
		parries := train(s, recruit.Skill)
		// A listed creature that does not dodge, such as a zombie, does not learn to.
		if _, dodges := s.Skills[dodge]; !parries && (dodges || kit.Skill == 0) && !s.IsBodiless() {
			s.Skills[dodge] = recruit.Skill
		}
	}
	if err := s.Battle.Read(s.Homebrew, spells.Battle, strings.Join(kit.Battle, ", ")); err != nil {
		return err
	}
	return s.Divine.Read(s.Homebrew, spells.Divine, strings.Join(kit.Divine, ", "))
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

// train gives one level to every attack and every parry, and reports whether there is anything to parry with.
func train(s *sheet.Sheet, level int) (parries bool) {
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
	// It serves for any weapon that the GM adds later.
	s.Skills["Attack"] = level
	return parries
}
