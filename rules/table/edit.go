package table

import (
	"errors"
	"slices"
	"strconv"
	"strings"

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

// Set changes the field that query means. A value with a sign is added to the present one.
func Set(sheet Sheet, query, value string) error {
	field, err := FindField(sheet, query)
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
	if err = field.Set(value); err == nil && field.Follow != nil {
		field.Follow()
	}
	return err
}

// FindField returns the field that query means. A name like nothing known is a new skill.
func FindField(sheet Sheet, query string) (Field, error) {
	if key, ok := CharacteristicNamed(query); ok {
		query = key.Name()
	}
	own, unlearned := FieldNames(sheet)
	name, err := names.Match("field", query, own, unlearned)
	if special, ok := withSpeciality(sheet, query); ok && !names.Same(special, name) {
		name, err = special, nil
	}
	if errors.Is(err, names.ErrUnknown) {
		name, err = names.Tidy("skill", query)
	}
	if err != nil {
		return Field{}, err
	}
	return FieldNamed(sheet, name)
}

// FieldNamed is FindField that forgives only case, accents and spacing.
func FieldNamed(sheet Sheet, written string) (Field, error) {
	if key, ok := CharacteristicNamed(written); ok {
		written = key.Name()
	}
	fields, folded := Fields(sheet), names.Fold(written)
	if at := slices.IndexFunc(fields, func(field Field) bool { return names.Fold(field.Name) == folded }); at >= 0 {
		return fields[at], nil
	}
	name, err := spellSkill(sheet, written)
	return levelField(sheet.Core(), name), err
}
