package table

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

var ErrTooManySkills = refusal.Newf("A sheet holds at most %d skills.", MaxSkills)

// Tidy checks a sheet that came from outside, and gives its entries their usual spelling.
func Tidy(sheet Sheet) error {
	basics := sheet.Core()
	characteristics, skills := basics.Characteristics, basics.Skills
	basics.Characteristics = map[Characteristic]int{}
	for _, written := range slices.Sorted(maps.Keys(characteristics)) {
		found, ok := CharacteristicsOf(sheet).Find(string(written))
		if !ok {
			keys := WordsOf(CharacteristicsOf(sheet).Keys...)
			return refusal.Newf("%.60q is not a characteristic. They are %s.", written, prose.And(keys))
		}
		if err := addLevel(sheet, found.Name, characteristics[written]); err != nil {
			return err
		}
	}
	if len(skills) > MaxSkills {
		return ErrTooManySkills
	}
	// Details are read against the characteristics and skills, as they are in play.
	for _, field := range slices.Concat(sheet.Details(), []Field{nameField(basics)}, basics.PersonalFields()) {
		if err := field.Set(field.Value); err != nil {
			return err
		}
	}
	basics.Skills = map[string]int{}
	lines := slices.DeleteFunc(Fields(sheet), func(line Field) bool { return IsPersonal(line.Name) })
	for _, written := range slices.Sorted(maps.Keys(skills)) {
		name, err := spellSkill(sheet, written)
		if err != nil {
			return err
		}
		if isMisplaced(sheet, name, lines) {
			return refusal.Newf("%s is a line of the sheet, not a skill. In a file, move it above the first [section].", name)
		}
		if err := addLevel(sheet, name, skills[written]); err != nil {
			return err
		}
	}
	return checkParts(sheet)
}

// isMisplaced catches silver = 50 at the foot of a file, where it falls among the skills.
func isMisplaced(sheet Sheet, skill string, lines []Field) bool {
	return !IsCharacteristic(sheet, skill) && !slices.Contains(sheet.StandardSkills(), skill) &&
		slices.ContainsFunc(lines, func(line Field) bool { return strings.EqualFold(line.Name, skill) })
}

func checkParts(sheet Sheet) error {
	encoded, err := json.Marshal(sheet)
	if err != nil {
		return fmt.Errorf("encode a sheet: %w", err)
	}
	if len(encoded) > MaxSheetSize {
		return refusal.Newf("A sheet holds at most %d KiB.", MaxSheetSize>>10)
	}
	if err := cmp.Or(CheckShape(encoded), sheet.Core().Effects.Check(), sheet.Core().Checks.Check()); err != nil {
		return err
	}
	if check := sheet.SheetFeatures().Check; check != nil {
		return check(sheet)
	}
	return nil
}

func spellSkill(sheet Sheet, written string) (string, error) {
	if usual := sheet.SheetFeatures().UsualName; usual != nil {
		written = usual(sheet.Core().Homebrew, written)
	}
	if name, ok := names.Exact(written, slices.Concat(sheet.Core().SkillNames(), sheet.StandardSkills())); ok {
		return name, nil
	}
	if name, ok := withSpeciality(sheet, written); ok {
		return name, nil
	}
	return names.Tidy("skill", written)
}

func addLevel(sheet Sheet, name string, level int) error {
	field := levelField(sheet, name)
	if field.Value != "" {
		return refusal.Newf("%s is listed twice, as %s and as %d. Keep one.", name, field.Value, level)
	}
	return field.Set(strconv.Itoa(level))
}
