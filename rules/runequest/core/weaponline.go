package core

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const SampleWeapon = "Broadsword 1d8+1 SR 2 AP 10"

// maxCached is how many parsed weapons are kept, since every step of a fight asks for them.
const maxCached = 1024

var (
	weaponFigure = regexp.MustCompile(
		`(?i)\b(?:(sr|rank|strike rank|ap|armou?r points)\s*[:=]?\s*(\d+)|(missile)|(\d*d\d+(?:\s*[-+]\s*\d*d?\d+)*))\b`)
	// weaponName admits a digit only as in "2H Spear".
	weaponName  = regexp.MustCompile(`(?i)^([12]-?h\b)?\D*\pL\D*$`)
	missileName = regexp.MustCompile(`(?i)bow\b|\b(sling|javelin|dart|thrown|throwing|samarin|chokin)\b`)
	punctuation = regexp.MustCompile(`[()\[\],;:]`)

	// lru.New fails only for a size below 1.
	readLines, _ = lru.New[string, Weapon](maxCached)
)

// ParseWeapon reads a line such as SampleWeapon. What it leaves out is as the campaign's entry of that name has it.
func ParseWeapon(own *table.Homebrew, line string) (written Weapon, err error) {
	if entry, listed := Weapons.Get(own, line); listed {
		return entry, nil
	}
	written, known := readLines.Get(line)
	if !known {
		written, err = readWeapon(line)
		if err != nil {
			return written, err
		}
		readLines.Add(line, written)
	}
	entry, listed := Weapons.Get(own, written.Name)
	if !listed {
		return written, nil
	}
	entry.Damage, entry.Rank = cmp.Or(written.Damage, entry.Damage), cmp.Or(written.Rank, entry.Rank)
	entry.ArmorPoints, entry.Missile = cmp.Or(written.ArmorPoints, entry.ArmorPoints), written.Missile || entry.Missile
	return entry, nil
}

// HasWeaponFigures reports whether some text gives a weapon's damage, strike rank or armor points.
func HasWeaponFigures(text string) bool {
	return strings.ContainsAny(text, "0123456789") && weaponFigure.MatchString(text)
}

func readWeapon(line string) (weapon Weapon, err error) {
	weapon.Name = strings.Join(strings.Fields(punctuation.ReplaceAllString(weaponFigure.ReplaceAllString(line, " "), " ")), " ")
	weapon.Missile = missileName.MatchString(weapon.Name)
	for _, figure := range weaponFigure.FindAllStringSubmatch(line, -1) {
		// A number that does not fit comes back as the greatest that does, which Vet refuses.
		number, _ := strconv.Atoi(figure[2])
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
	weapon.Vet(&vetting)
	if !weaponName.MatchString(weapon.Name) || weaponFigure.MatchString(weapon.Name) {
		vetting.Failf("name", "must come first, and each number needs its label")
	}
	if len(vetting.Faults) > 0 {
		fault := vetting.Faults[0]
		return weapon, refusal.Newf("In the weapon \"%.60s\", the %s %s. Write one like this: %s.",
			line, strings.ReplaceAll(fault.Field, "_", " "), fault.Reason, SampleWeapon)
	}
	return weapon, nil
}
