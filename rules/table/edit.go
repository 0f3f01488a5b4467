package table

import (
	"errors"
	"regexp"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
)

// FieldNames lists what Set can change: the sheet's own lines, then the skills it could learn.
func FieldNames(sheet Sheet) (own, unlearned []string) {
	_, unlearned = AbilityNames(sheet)
	return prose.Each(Fields(sheet), func(field Field) string { return field.Name }), unlearned
}

// Set changes the field of this name, as Field.Change does.
func Set(sheet Sheet, name, value string) error {
	field, err := FieldNamed(sheet, name)
	if err != nil {
		return err
	}
	return field.Change(value)
}

var ofKnownKind = regexp.MustCompile(`(?i)^(speak|read) \pL|(^| )(attack|parry|lore)$`)

// IsOfKnownKind reports whether a skill is one of those that there is for each weapon, subject or language.
func IsOfKnownKind(skill string) bool { return ofKnownKind.MatchString(skill) }

// ListsSkill reports whether a game knows a skill by this whole name, though it is not standard.
func ListsSkill(game Game, name string) bool {
	lists := game.Features().ListsSkill
	return lists != nil && lists(game.Own(), name)
}

// FieldToWrite returns the field that a name in an edit means. It is a names.Doubt if neither sheet nor game knows the name.
func FieldToWrite(game Game, sheet Sheet, written string) (Field, error) {
	field, err := FieldNamed(sheet, written)
	own, unlearned := FieldNames(sheet)
	if err != nil || slices.Contains(own, field.Name) {
		return field, err
	}
	learned := sheet.Core().SkillNames()
	specialities := slices.DeleteFunc(slices.Clone(learned), func(name string) bool { return !names.Same(BaseSkill(name), field.Name) })
	if len(specialities) > 0 {
		name, err := names.Match("skill", field.Name, specialities)
		return levelField(sheet, name), err
	}
	if slices.Contains(unlearned, field.Name) || ListsSkill(game, field.Name) {
		return field, nil
	}
	_, special := withSpeciality(sheet, field.Name)
	if (special || IsOfKnownKind(field.Name)) && len(names.Likely(field.Name, slices.Concat(learned, unlearned))) == 0 {
		return field, nil
	}
	return Field{}, &names.Doubt{Kind: "skill", Name: written, Likely: names.Likely(written, slices.Concat(own, unlearned))}
}

// FindField returns the field that query is most like. A name like nothing known is a new skill.
func FindField(sheet Sheet, query string) (Field, error) {
	if found, ok := CharacteristicsOf(sheet).Find(query); ok {
		query = found.Name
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
	if found, ok := CharacteristicsOf(sheet).Find(written); ok {
		written = found.Name
	}
	fields, folded := Fields(sheet), names.Fold(written)
	if at := slices.IndexFunc(fields, func(field Field) bool { return names.Fold(field.Name) == folded }); at >= 0 {
		return fields[at], nil
	}
	name, err := spellSkill(sheet, written)
	return levelField(sheet, name), err
}
