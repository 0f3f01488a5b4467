package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// levels is one, or the lowest and the highest.
const levels = `\d{1,2}(?:\s?(?:[-–]|to|and)\s?\d{1,2})?\b`

var (
	braced = regexp.MustCompile(`\{([^{}]*)[})]`)
	token  = regexp.MustCompile(`(?i)\b(\d?)d(\d{1,3})(?:\s?([+-])\s?(\d{1,2})\b)?|\b(` + levels + `)|(\pL[\pL'-]*)|[,;.]`)
	number = regexp.MustCompile(`\d+`)

	fillers = strings.Fields("a all an and are at between both damage do does each for is of parry skill usually varies with")
)

func rangeOf(text string) (level creatures.Range) {
	for _, digits := range number.FindAllString(text, 2) {
		figure, _ := strconv.Atoi(digits)
		level = append(level, figure)
	}
	return level
}

// A sentence is one such as "Claw does 1D8, Bite does 1D10, both usually skill 15-22", read word by word.
type sentence struct {
	own     *table.Homebrew
	attacks []creatures.Attack
	// clause holds the places of the attacks that have been named since the last comma.
	clause []int
	// name is the one being read.
	name []string
	// isPartial is set by whatever is neither a name nor a figure.
	isPartial bool
}

func readAttacks(own *table.Homebrew, text string) *sentence {
	s := &sentence{own: own, isPartial: braced.MatchString(text)}
	for _, found := range token.FindAllStringSubmatch(braced.ReplaceAllString(text, " a "), -1) {
		// "Slash with Tusks" is one name, where "skill with both" is none.
		if word := found[6]; (word == "with" && len(s.name) > 0) || (word != "" && !slices.Contains(fillers, strings.ToLower(word))) {
			s.name = append(s.name, word)
			continue
		}
		s.endName()
		switch {
		case found[2] != "":
			s.damage(found[1], found[2], found[3]+found[4])
		case found[5] != "":
			s.skill(rangeOf(found[5]))
		case found[6] == "":
			s.clause = nil
		case found[6] == "do":
			s.clause = s.all(func(attack creatures.Attack) bool { return attack.Die == 0 })
		}
	}
	s.endName()
	return s
}

// endName takes words for an attack if they start with a capital, or are a listed weapon.
func (s *sentence) endName() {
	name := strings.Join(s.name, " ")
	s.name = nil
	weapon, listed := gear.WeaponNamed(s.own, name)
	switch at := slices.IndexFunc(s.attacks, func(attack creatures.Attack) bool { return names.Same(attack.Name, name) }); {
	case name == "":
	case at >= 0:
		s.clause = append(s.clause, at)
	case (listed || prose.Capital(name) == name) && len(s.attacks) < table.MaxListed:
		s.clause = append(s.clause, len(s.attacks))
		s.attacks = append(s.attacks, creatures.Attack{Weapon: gear.Weapon{Entry: table.Entry{Name: weapon.Name}}})
	default:
		s.isPartial = true
	}
}

func (s *sentence) all(wanted func(creatures.Attack) bool) (places []int) {
	for at, attack := range s.attacks {
		if wanted(attack) {
			places = append(places, at)
		}
	}
	return places
}

// damage is one die, which is all that a weapon of this game has.
func (s *sentence) damage(count, sides, plus string) {
	undamaging := slices.DeleteFunc(slices.Clone(s.clause), func(at int) bool { return s.attacks[at].Die > 0 })
	if cmp.Or(count, "1") != "1" || len(undamaging) == 0 {
		s.isPartial = true
		return
	}
	for _, at := range undamaging {
		s.attacks[at].Die, _ = strconv.Atoi(sides)
		s.attacks[at].Plus, _ = strconv.Atoi(plus)
	}
}

// skill goes to every attack that has none, unless its clause names some again to tell them apart.
func (s *sentence) skill(level creatures.Range) {
	unskilled := s.all(func(attack creatures.Attack) bool { return len(attack.Level) == 0 })
	if len(s.clause) > 0 && !slices.Contains(s.clause, len(s.attacks)-1) {
		unskilled = s.clause
	}
	s.isPartial = s.isPartial || len(unskilled) == 0
	for _, at := range unskilled {
		s.attacks[at].Level = level
	}
}

func (r *reader) attacks(text string, t *table.Translation) (isWhole bool) {
	s := readAttacks(r.own, text)
	for _, attack := range s.attacks {
		_, listed := gear.Weapons.Get(r.own, attack.Name)
		if len(attack.Level) == 0 || (attack.Die == 0 && !listed) {
			t.Remark("%s needs a skill and one die of damage to be an attack, so it is only in the notes.", attack.Name)
			s.isPartial = true
			continue
		}
		r.kind.Attacks = append(r.kind.Attacks, attack)
		t.Set("Weapons", attack.Name)
		r.learn(attack.Complete(r.own).Skill, attack.Level, t)
	}
	return table.IsBlank(text) || (!s.isPartial && !slices.ContainsFunc(r.kind.Attacks, r.isUnusual))
}

var (
	shieldSize = regexp.MustCompile(`(?i)\b(?:(small|medium|large) )?shield\b`)
	level      = regexp.MustCompile(`\b` + levels)
)

func (r *reader) parries(text string, t *table.Translation) (isWhole bool) {
	plain := braced.ReplaceAllString(text, "")
	given, named := level.FindAllString(plain, 2), readAttacks(r.own, prose.Capital(plain))
	if len(given) == 0 || len(named.attacks) == 0 {
		return table.IsBlank(text)
	}
	skill := sheet.Dodge
	weapon, listed := gear.Weapons.Get(r.own, named.attacks[0].Name)
	switch shield := shieldSize.FindStringSubmatch(plain); {
	case shield != nil:
		skill = sheet.ShieldParry
		t.Set("Shield", cmp.Or(shield[1], string(gear.MediumShield)))
	case listed && weapon.Parry != "":
		skill, r.kind.ParrySkill = weapon.Parry, weapon.Parry
	}
	r.learn(skill, rangeOf(given[0]), t)
	return plain == text && len(given) == 1 && !named.isPartial
}
