package table

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// FieldNames lists what Set can change: the sheet's own lines, then the skills it could learn.
func FieldNames(sheet Sheet) (own, unlearned []string) {
	for _, field := range Fields(sheet) {
		own = append(own, field.Name)
	}
	_, unlearned = AbilityNames(sheet)
	return own, unlearned
}

// Set changes the field that query means. A name like nothing known is a new skill.
// A value with a sign is added to the present one.
func Set(sheet Sheet, query, value string) error {
	field, err := findField(sheet, query)
	if err != nil {
		return err
	}
	if step, err := strconv.Atoi(value); err == nil && strings.ContainsAny(value, "+-") {
		present, err := strconv.Atoi(field.Value)
		if field.Value == "" {
			present, err = sheet.Ability(field.Name).Level, nil
		}
		if err == nil {
			value = strconv.Itoa(present + step)
		}
	}
	return field.Set(value)
}

func findField(sheet Sheet, query string) (Field, error) {
	if key, ok := CharacteristicNamed(query); ok {
		query = key.Name()
	}
	own, unlearned := FieldNames(sheet)
	name, err := names.Match("field", query, own, unlearned)
	if special, ok := withSpeciality(sheet, query); ok && names.Fold(special) != names.Fold(name) {
		name, err = special, nil
	}
	if errors.Is(err, names.ErrUnknown) {
		name, err = names.Tidy("skill", query)
	}
	if err != nil {
		return Field{}, err
	}
	if at := slices.Index(own, name); at >= 0 {
		return Fields(sheet)[at], nil
	}
	return levelField(sheet.Core(), name), nil
}

// Tidy checks a sheet that came from outside, and gives its entries their usual spelling.
func Tidy(sheet Sheet) error {
	basics := sheet.Core()
	characteristics, skills := basics.Characteristics, basics.Skills
	basics.Characteristics, basics.Skills = map[Characteristic]int{}, map[string]int{}
	for _, field := range append(sheet.Details(), nameField(basics)) {
		if err := field.Set(field.Value); err != nil {
			return err
		}
	}
	for _, written := range slices.Sorted(maps.Keys(characteristics)) {
		key, ok := CharacteristicNamed(string(written))
		if !ok {
			return refusal.Newf("%.60q is not a characteristic. They are str, int, con, dex, pow, cha and siz.", written)
		}
		if err := addLevel(basics, key.Name(), characteristics[written]); err != nil {
			return err
		}
	}
	for _, written := range slices.Sorted(maps.Keys(skills)) {
		name, err := spellSkill(sheet, written)
		if err != nil {
			return err
		}
		if err := addLevel(basics, name, skills[written]); err != nil {
			return err
		}
	}
	return nil
}

func spellSkill(sheet Sheet, written string) (string, error) {
	if name, ok := names.Exact(written, slices.Concat(sheet.Core().SkillNames(), sheet.StandardSkills())); ok {
		return name, nil
	}
	if name, ok := withSpeciality(sheet, written); ok {
		return name, nil
	}
	return names.Tidy("skill", written)
}

func addLevel(basics *Basics, name string, level int) error {
	field := levelField(basics, name)
	if field.Value != "" {
		return refusal.Newf("%s is listed twice, as %s and as %d. Keep one.", name, field.Value, level)
	}
	return field.Set(strconv.Itoa(level))
}

// A Change is one field that differs between two states of a sheet. An absent field is empty.
type Change struct {
	Field, From, To string
	// Grant marks a change that only the GM may make once the character has played.
	Grant bool
}

// Diff lists what changed between two results of Fields.
func Diff(before, after []Field) []Change {
	was := make(map[string]string, len(before))
	for _, field := range before {
		was[field.Name] = field.Value
	}
	var changes []Change
	for _, field := range after {
		if from := was[field.Name]; from != field.Value {
			changes = append(changes, Change{Field: field.Name, From: from, To: field.Value, Grant: field.isGrant(from)})
		}
		delete(was, field.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(was)) {
		changes = append(changes, Change{Field: name, From: was[name]})
	}
	return changes
}

func (f Field) isGrant(from string) bool {
	earlier, _ := strconv.Atoi(from)
	later, _ := strconv.Atoi(f.Value)
	return f.Guard == SetByGM || (f.Guard == RaisedByGM && later > earlier)
}
