package statblock

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// mostLevels is far more levels of fatigue than anyone bears, so a higher figure is the third edition's fatigue points.
const mostLevels = 9

var leadingNumber = regexp.MustCompile(`^(\d{1,4})(?:\s*$|\s*[/(=\-–]|\s+\D+$)`)

// derived checks a figure that follows from the characteristics against ours. It is nil for any other line.
func (r *reader) derived(s *sheet.Sheet, line table.Line) *table.Translation {
	t, label := new(table.Translation), names.Fold(line.Label)
	if label == "damagebonus" {
		checkDamageBonus(s, line.Value, t)
		return t
	}
	found := leadingNumber.FindStringSubmatch(line.Value)
	if found == nil {
		return nil
	}
	figure, _ := strconv.Atoi(found[1])
	switch label {
	case "hitpoints":
		checkHitPoints(s, figure, t)
	case "magicpoints":
		checkMagicPoints(s, figure, t)
	case "fatigue", "fatiguepoints":
		if label == "fatigue" && figure <= mostLevels {
			return nil
		}
		checkFatigue(s, figure, t)
	case "move":
		r.checkMove(s, figure, t)
	case "strikerank", "basesr", "meleesr":
		r.checkRank(line, figure, t, s.MeleeRank(), s.DexterityRank())
	case "dexsr", "dexsrm":
		r.checkRank(line, figure, t, s.DexterityRank())
	case "sizsr", "sizsrm":
		r.checkRank(line, figure, t, s.MeleeRank()-s.DexterityRank())
	default:
		return nil
	}
	if line.Value != found[1] {
		t.Keep("", line.Label+" "+line.Value)
	}
	return t
}

// checkHitPoints writes them only if they differ, so that they go on following the characteristics.
func checkHitPoints(s *sheet.Sheet, given int, t *table.Translation) {
	ours := s.HitPoints()
	if given == ours && len(s.Effects) == 0 {
		return
	}
	t.SetLevel("Hit Points", given)
	if given != ours && s.Has(table.Constitution) && s.Has(table.Size) {
		t.Remark("CON and SIZ give %d hit points here, but its own %d are kept.", ours, given)
	}
}

func checkMagicPoints(s *sheet.Sheet, given int, t *table.Translation) {
	t.SetLevel("Magic Points", given)
	if ours := s.RestedPoints(); given != ours && s.Has(table.Power) {
		t.Remark("POW gives %d magic points, and the sheet starts with its %d.", ours, given)
	}
}

func checkFatigue(s *sheet.Sheet, given int, t *table.Translation) {
	switch ours := s.Characteristic(table.Strength) + s.Characteristic(table.Constitution); {
	case !s.Has(table.Strength) || !s.Has(table.Constitution):
		t.Remark("Its %d fatigue points do not count here, where fatigue goes by levels.", given)
	case given != ours:
		t.Remark("STR and CON give %d fatigue points, not %d. Neither counts here, where fatigue goes by levels.", ours, given)
	}
}

func (r *reader) checkMove(s *sheet.Sheet, given int, t *table.Translation) {
	switch ours, _ := s.Move(); {
	case r.isGlorantha:
		r.passedScale = true
		t.Keep("", "Move "+strconv.Itoa(given))
	case given != ours:
		t.SetLevel("Move", given)
	}
}

func (r *reader) checkRank(line table.Line, given int, t *table.Translation, ours ...int) {
	switch {
	case slices.Contains(ours, given):
	case r.isGlorantha:
		r.passedScale = true
	default:
		t.Remark("%s is %d here, not %d.", line.Label, ours[0], given)
	}
}

func checkDamageBonus(s *sheet.Sheet, given string, t *table.Translation) {
	plain := func(bonus string) string {
		bonus = strings.TrimPrefix(tight(bonus), "+")
		if slices.Contains([]string{table.None, "nil", "-"}, bonus) {
			return "0"
		}
		return strings.Replace(bonus, "1d", "d", 1)
	}
	if ours := s.DamageBonus().String(); plain(given) != plain(ours) {
		t.Remark("STR and SIZ give a damage bonus of %s here, not %.20s.", ours, given)
	}
}

var typesetSigns = strings.NewReplacer("−", "-", "–", "-", " ", "")

// tight spells dice as a sheet does.
func tight(dice string) string { return typesetSigns.Replace(strings.ToLower(dice)) }
