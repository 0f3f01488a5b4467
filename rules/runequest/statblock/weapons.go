package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// shortRank is that of a fist, and stands in for an unlisted weapon's where the block's own is on another scale.
const shortRank = 3

// A weaponRow is a weapon as one person wields it: "Short Spear 55% 1D8+1+1D4 SR 7 parry 40% AP 10".
type weaponRow struct {
	text, name, damage                      string
	attack, parry, rank, points, reach, enc int
	// isTotal is set if its strike rank and its damage include the wielder's own.
	isTotal bool
	// isPartial is set if the text says more than these figures.
	isPartial bool
}

var (
	rowName   = regexp.MustCompile(`(?i)^(` + weaponName + `)[\s:(]+(?:(?:sr|ap|parry|attack|range|enc)\b[\s:]*)?\d*d?\d`)
	rowFigure = regexp.MustCompile(`(?i)\b(?:(\d{0,2}d\d{1,3}(?:\s?[-+–−]\s?(?:\d{0,2}d\d{1,3}|\d{1,2}\b))*)(\s?\+\s?(?:½|1/2)?\s?db\b)?|` +
		`(sr|ap|parry|range|enc)[\s:]*(\d{1,3})\b%?|(?:attack[\s:]*)?(\d{1,3})(?:%?\s?/\s?(\d{1,3}))?\s?%)`)
	rateOfFire = regexp.MustCompile(`(?i)\bsr (?:\d?/[ms]r|s/mr)`)
	hands      = regexp.MustCompile(`(?i)\(?\b([12])-?h\b\)?`)
	brackets   = regexp.MustCompile(`\([^()]*\)`)
	lastDice   = regexp.MustCompile(`^(.*d\d.*?)([-+]\d*d\d+)$`)
)

func parseWeapon(text string) (row weaponRow, is bool) {
	plain := rateOfFire.ReplaceAllString(text, "")
	named := rowName.FindStringSubmatch(plain)
	if named == nil {
		return row, false
	}
	row.text, row.name = text, named[1]
	figures := plain[len(named[1]):]
	labelled := map[string]*int{"sr": &row.rank, "ap": &row.points, "parry": &row.parry, "range": &row.reach, "enc": &row.enc}
	for _, found := range rowFigure.FindAllStringSubmatch(figures, -1) {
		number, _ := strconv.Atoi(found[4] + found[5])
		switch {
		case found[1] != "":
			row.damage = tight(found[1])
		case found[5] != "":
			row.attack, row.isTotal = number, true
			row.parry, _ = strconv.Atoi(cmp.Or(found[6], strconv.Itoa(row.parry)))
		default:
			*labelled[names.Fold(found[3])] = number
		}
	}
	row.isPartial = names.Fold(rowFigure.ReplaceAllString(figures, "")) != "" || brackets.MatchString(hands.ReplaceAllString(row.name, ""))
	return row, true
}

// bare is the listed weapon of the row's name, or one with only that name.
func (row weaponRow) bare(own *table.Homebrew) (weapon core.Weapon, listed bool) {
	name := names.Spaced(brackets.ReplaceAllString(hands.ReplaceAllString(row.name, ""), ""))
	grip := ""
	if found := hands.FindStringSubmatch(row.name); found != nil {
		grip = found[1] + "H "
	}
	if weapon, listed := core.Weapons.Get(own, grip+name); listed {
		return weapon, true
	}
	weapon, listed = core.Weapons.Get(own, name)
	if grip == "2H " && !weapon.Is(core.TwoHanded) {
		name, listed = grip+name, false
	}
	if !listed {
		// A name without digits can be read.
		weapon, _ = core.ParseWeapon(own, name)
	}
	return weapon, listed
}

// isWeapon is for a line that does not say so, where "Scan 50% 1d6" is none.
func (row weaponRow) isWeapon(own *table.Homebrew) bool {
	weapon, listed := row.bare(own)
	isOfKnownKind := slices.ContainsFunc([]string{core.Blade, core.Natural, core.Shield, "blunt", "bow"}, weapon.Is)
	return (row.damage != "" && (listed || isOfKnownKind || row.rank > 0)) || (row.points > 0 && weapon.Is(core.Shield))
}

// weapons is nil for a list that has no skills in it, and so is written as a sheet's own.
func (r *reader) weapons(s *sheet.Sheet, line table.Line) *table.Translation {
	t, isRow := new(table.Translation), line.Label == weaponRowLabel
	if !isRow && !strings.Contains(line.Value, "%") {
		return nil
	}
	entries := []string{line.Value}
	if !isRow {
		entries = names.Split(line.Value)
	}
	for _, entry := range entries {
		row, is := parseWeapon(entry)
		if row.isTotal = row.isTotal || isRow; is && row.isTotal {
			r.arm(s, row, t)
		} else {
			t.Set("Weapons", entry)
		}
	}
	return t
}

func (r *reader) arm(s *sheet.Sheet, row weaponRow, t *table.Translation) {
	weapon, listed := row.bare(r.own)
	if row.reach > 0 && row.reach != weapon.Range {
		weapon.Missile, weapon.Range = true, row.reach
	}
	weapon.Damage = cmp.Or(withoutBonus(s, weapon, row, t), weapon.Damage)
	weapon.Rank = r.rankOf(s, weapon, row, listed)
	weapon.ENC = cmp.Or(row.enc, weapon.ENC)
	// A block gives a fist the hit points of its arm, which parry nothing.
	if !weapon.Is(core.Natural) {
		weapon.ArmorPoints = cmp.Or(row.points, weapon.ArmorPoints)
	}
	t.Set("Weapons", weapon.Line(r.own))
	if r.isGlorantha && weapon.ArmorPoints > 0 && !weapon.Missile {
		row.parry = cmp.Or(row.parry, row.attack)
	}
	if weapon.Is(core.Shield) && weapon.Damage == "" {
		row.attack, row.parry = 0, cmp.Or(row.parry, row.attack)
	}
	r.train(s, weapon, core.Attacking, row.attack, t)
	r.train(s, weapon, core.Parrying, row.parry, t)
	if row.isPartial {
		t.Keep("", row.text)
	}
}

// withoutBonus takes the wielder's damage bonus off the row's dice, since each blow adds it again.
func withoutBonus(s *sheet.Sheet, weapon core.Weapon, row weaponRow, t *table.Translation) string {
	ours, found := s.BonusWith(weapon), lastDice.FindStringSubmatch(row.damage)
	if own, has := strings.CutSuffix(row.damage, ours.Signed()); has && ours.Die > 0 && strings.Contains(own, "d") {
		return own
	}
	if found == nil || ours.Value == 0 {
		return row.damage
	}
	t.Remark("%s adds a damage bonus of %s here, not %s.", weapon.Name, ours, found[2])
	return found[1]
}

// rankOf is the weapon's own part of the row's strike rank.
func (r *reader) rankOf(s *sheet.Sheet, weapon core.Weapon, row weaponRow, listed bool) int {
	switch {
	case row.rank == 0 || (row.isTotal && weapon.Missile):
		return weapon.Rank
	case row.isTotal && r.isGlorantha:
		r.passedScale = true
		if listed {
			return weapon.Rank
		}
		return shortRank
	case row.isTotal && row.rank >= s.MeleeRank():
		return row.rank - s.MeleeRank()
	default:
		return row.rank
	}
}

// train writes the skill that the weapon shares with its kind or, if that is at another level, one of its own.
func (r *reader) train(s *sheet.Sheet, weapon core.Weapon, deed string, level int, t *table.Translation) {
	if level == 0 {
		return
	}
	skill, _ := s.SkillWith(weapon, deed)
	if skill == prose.Capital(deed) || r.isTaken(skill, level) {
		skill = core.Skills.Spelling(r.own, weapon.Name+" "+prose.Capital(deed))
	}
	if r.isTaken(skill, level) {
		t.Remark("%s uses %s here, which stays at %d%%, not %d%%.", weapon.Name, skill, r.levels[skill], level)
		return
	}
	r.levels[skill] = level
	t.SetLevel(skill, level)
}

func (r *reader) isTaken(skill string, level int) bool {
	return r.levels[skill] > 0 && r.levels[skill] != level
}
