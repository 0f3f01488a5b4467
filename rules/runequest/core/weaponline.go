package core

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const SampleWeapon = "Broadsword 1d8+1 SR 2 AP 10"

// maxCached is how many parsed weapons are kept, since every step of a fight asks for them.
const maxCached = 1024

var (
	weaponFigure = regexp.MustCompile(`(?i)\b(?:(sr|rank|strike rank|ap|armou?r points|enc|range|reload|venom|damaged)\s*[:=]?\s*(\d+)|` +
		`(missile)|(\d*d\d+(?:\s*[-+]\s*\d*d?\d+)*))\b`)
	// weaponName admits a digit only as in "2H Spear".
	weaponName   = regexp.MustCompile(`(?i)^([12]-?h\b)?\D*\pL\D*$`)
	missileName  = regexp.MustCompile(`(?i)bow\b|\b(sling|javelin|dart|thrown|throwing|samarin|chokin)\b`)
	metalName    = regexp.MustCompile(`(?i)^(iron|silver|bronze) `)
	typesetSigns = strings.NewReplacer("−", "-", "–", "-")
	// ownBonus says only what every blow does.
	ownBonus    = regexp.MustCompile(`(?i)\s*\+\s*(?:½|1/2|half)?\s*(?:db|damage bonus)\b`)
	punctuation = regexp.MustCompile(`[()\[\],;:]`)

	// lru.New fails only for a size below 1.
	readLines, _ = lru.New[string, Weapon](maxCached)
)

// ParseWeapon reads a name, or a line such as SampleWeapon. What it leaves out is as the entry of that name has it.
// A line with its own damage takes no figure of combat from the book's entry, so it stays the weapon that was written.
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
	if !listed && written.Damage == "" {
		entry, listed = Weapons.Get(own, metalName.ReplaceAllString(written.Name, ""))
		entry.Name = written.Name
	}
	if !listed {
		return written, nil
	}
	if isBook := entry.Chapter != ""; isBook {
		// "Shield AP 12" is any shield, and not the listed one that answers to that name too.
		if written.ArmorPoints > 0 && !names.Same(entry.Name, written.Name) {
			entry.ENC = 0
		}
		entry.Name = written.Name
		if written.Damage != "" {
			entry.Rank, entry.ArmorPoints, entry.ENC, entry.Missile = 0, 0, 0, false
		}
	}
	return entry.overwritten(written), nil
}

func (w Weapon) overwritten(by Weapon) Weapon {
	w.Damage, w.Rank, w.ArmorPoints = cmp.Or(by.Damage, w.Damage), cmp.Or(by.Rank, w.Rank), cmp.Or(by.ArmorPoints, w.ArmorPoints)
	w.Range, w.LongestRange = cmp.Or(by.Range, w.Range), cmp.Or(by.LongestRange, w.LongestRange)
	w.ENC, w.Reload, w.Venom = cmp.Or(by.ENC, w.ENC), cmp.Or(by.Reload, w.Reload), cmp.Or(by.Venom, w.Venom)
	w.Missile, w.Lost = by.Missile || w.Missile, by.Lost
	return w
}

// String is its name and its chief figures.
func (w Weapon) String() string {
	return strings.TrimSpace(w.Name+" "+w.Damage) + prose.Optional(" SR %d", w.Rank) + prose.Optional(" AP %d", w.ArmorPoints) +
		prose.If(w.Missile && !missileName.MatchString(w.Name), " missile") + prose.Optional(" venom %d", w.Venom)
}

// Line is what a sheet stores, and ParseWeapon reads back. It leaves out what the entry of that name gives, and so keeps following it.
func (w Weapon) Line(own *table.Homebrew) string {
	line := w.String()
	for _, shorter := range []string{w.Name + prose.Optional(" AP %d", w.ArmorPoints), w.Name} {
		if read, err := ParseWeapon(own, shorter); err == nil && read.String() == w.String() && read.ENC == w.ENC {
			line = shorter
		}
	}
	// A line that was made from a weapon can be read.
	read, _ := ParseWeapon(own, line)
	return line + prose.If(w.ENC != read.ENC, fmt.Sprint(" ENC ", w.ENC)) +
		prose.If(w.Range != read.Range, fmt.Sprint(" range ", w.Range)) +
		prose.If(w.Reload != read.Reload, fmt.Sprint(" reload ", w.Reload)) + prose.Optional(" damaged %d", w.Lost)
}

// label takes the number that follows a word of a line.
func (w *Weapon) label(word string, number int) {
	switch strings.ToLower(word) {
	case "sr", "rank", "strike rank":
		w.Rank = number
	case "enc":
		w.ENC = number
	case "range":
		w.Range, w.LongestRange, w.Missile = number, 2*number, true
	case "reload":
		w.Reload = number
	case "venom":
		w.Venom = number
	case "damaged":
		w.Lost = number
	default:
		w.ArmorPoints = number
	}
}

// HasWeaponFigures reports whether some text gives a weapon's damage, strike rank or armor points.
func HasWeaponFigures(text string) bool {
	return strings.ContainsAny(text, "0123456789") && weaponFigure.MatchString(text)
}

// HasWeaponDice reports whether some text gives a weapon's damage.
func HasWeaponDice(text string) bool {
	return slices.ContainsFunc(weaponFigure.FindAllStringSubmatch(text, -1), func(figure []string) bool { return figure[4] != "" })
}

func readWeapon(line string) (weapon Weapon, err error) {
	line = ownBonus.ReplaceAllString(typesetSigns.Replace(line), "")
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
		default:
			weapon.label(figure[1], number)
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
