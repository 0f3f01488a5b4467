package core

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Weapons holds a campaign's own. The draft's table is missing, so a sheet gives the figures of any other.
var Weapons = table.NewShelf[Weapon]("weapons")

const mostArmor = 100

// A Weapon is something to attack or parry with.
type Weapon struct {
	table.Entry
	// Damage is dice. A shield may have none.
	Damage string `toml:"damage,omitempty"`
	// Rank adds to its wielder's strike rank in melee.
	Rank int `toml:"strike_rank,omitempty"`
	// ArmorPoints are what a parry with it absorbs.
	ArmorPoints int  `toml:"armor_points,omitempty"`
	Missile     bool `toml:"missile,omitempty"`
	// Traits are further tags of its blows, such as "iron".
	Traits []string `toml:"traits,omitempty"`
}

var (
	weaponFigure = regexp.MustCompile(`(?i)\b(?:(sr|rank|strike rank|ap|armou?r points)\s*[:=]?\s*(\d+)|(missile)|(\d*d\d+(?:\s*[-+]\s*\d*d?\d+)*))\b`)
	missileName  = regexp.MustCompile(`(?i)bow\b|\b(sling|javelin|dart|thrown|throwing|samarin|chokin)\b`)
)

// ParseWeapon reads a line of a sheet: "Broadsword 1d8+1 SR 2 AP 10". What it leaves out is as the campaign's entry has it.
func ParseWeapon(own *table.Homebrew, line string) (Weapon, error) {
	name := strings.Join(strings.Fields(strings.Map(unbracket, weaponFigure.ReplaceAllString(line, " "))), " ")
	weapon, listed := Weapons.Get(own, name)
	if !listed {
		weapon.Name, weapon.Missile = name, missileName.MatchString(name)
	}
	for _, figure := range weaponFigure.FindAllStringSubmatch(line, -1) {
		number, err := strconv.Atoi(figure[2])
		if err != nil {
			number = -1
		}
		switch {
		case figure[4] != "":
			weapon.Damage = strings.ToLower(strings.Join(strings.Fields(figure[4]), ""))
		case figure[3] != "":
			weapon.Missile = true
		case strings.EqualFold(figure[1][:1], "a"):
			weapon.ArmorPoints = number
		default:
			weapon.Rank = number
		}
	}
	var vetting table.Vetting
	if weapon.Vet(&vetting); name == "" || strings.ContainsAny(name, "0123456789") && !listed && !handed.MatchString(name) {
		vetting.Failf("name", "must come first, and each number needs its label")
	}
	if len(vetting.Faults) > 0 {
		fault := vetting.Faults[0]
		return weapon, refusal.Newf("In the weapon \"%.60s\", the %s %s. Write one like this: Broadsword 1d8+1 SR 2 AP 10.",
			line, strings.ReplaceAll(fault.Field, "_", " "), fault.Reason)
	}
	return weapon, nil
}

// handed is the one use of a digit in a weapon's name: "2H Spear".
var handed = regexp.MustCompile(`(?i)^[12]-?h\D*$`)

func unbracket(r rune) rune {
	if strings.ContainsRune("()[],;:", r) {
		return ' '
	}
	return r
}

// String is the line that ParseWeapon reads.
func (w Weapon) String() string {
	line := strings.TrimSpace(w.Name + " " + w.Damage)
	if w.Rank > 0 {
		line += fmt.Sprintf(" SR %d", w.Rank)
	}
	if w.ArmorPoints > 0 {
		line += fmt.Sprintf(" AP %d", w.ArmorPoints)
	}
	if w.Missile && !missileName.MatchString(w.Name) {
		line += " missile"
	}
	return line
}

// Tags are those of its blows: melee or missile, and its Kinds.
func (w Weapon) Tags() []string {
	reach := Melee
	if w.Missile {
		reach = Missile
	}
	return append(w.Kinds(), reach)
}

// Figures implements table.Figured.
func (w Weapon) Figures(*table.Homebrew) []string {
	return []string{w.String(), strings.Join(w.Traits, ", ")}
}

// Vet implements table.Vetted.
func (w Weapon) Vet(v *table.Vetting) {
	v.Dice("damage", w.Damage)
	v.Within("strike_rank", w.Rank, 0, RanksInRound)
	v.Within("armor_points", w.ArmorPoints, 0, mostArmor)
}
