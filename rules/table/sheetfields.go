package table

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/table/names"
)

// Fields lists every line of a sheet: name, details, what play has left on it, characteristics, skills.
func Fields(sheet Sheet) []Field {
	basics := sheet.Core()
	inPlay := []Field{FlagField(DownField, &basics.Down, SetByGM), effectsField(basics)}
	fields := slices.Concat([]Field{nameField(basics)}, Details(sheet), inPlay)
	for _, name := range slices.Concat(CharacteristicsOf(sheet).Names, basics.SkillNames()) {
		fields = append(fields, levelField(sheet, name))
	}
	return fields
}

// maxAge is in years, and leaves room for a dragon.
const maxAge = 100_000

// Details are the game's own, with the character's age. Where a skill already has that name, it keeps it.
func Details(sheet Sheet) []Field {
	if _, taken := sheet.Core().Learned(AgeField); taken {
		return sheet.Details()
	}
	return append(sheet.Details(), ageField(sheet.Core()))
}

func ageField(basics *Basics) Field { return OptionalNumberField(AgeField, &basics.Age, maxAge, Open) }

func nameField(basics *Basics) Field {
	return Field{Name: NameField, Value: basics.Name, Set: func(value string) (err error) {
		basics.Name, err = names.Tidy("character", value)
		return err
	}}
}

// effectsField keeps the effects that it names as they are. A new name is an effect for the table to keep in mind.
func effectsField(basics *Basics) Field {
	listed := basics.Effects.Names()
	field := ListField(EffectsField, &listed, SetByGM, strings.TrimSpace)
	setList := field.Set
	field.Set = func(value string) error {
		if err := setList(value); err != nil {
			return err
		}
		basics.Effects.Remove(func(effect Effect) bool {
			_, kept := names.Exact(effect.Name, listed)
			return !kept
		})
		for _, name := range listed {
			if _, borne := names.Exact(name, basics.Effects.Names()); !borne {
				basics.Effects = append(basics.Effects, Effect{Name: name})
			}
		}
		return nil
	}
	return field
}

func levelField(sheet Sheet, name string) Field {
	basics := sheet.Core()
	rating := Rating(sheet, name)
	field := Field{Name: name, Set: func(value string) error {
		if IsBlank(value) {
			found, _ := CharacteristicsOf(sheet).Find(name)
			delete(basics.Characteristics, found.Key)
			delete(basics.Skills, name)
			return nil
		}
		level, err := ParseNumber(name, value, MaxLevel)
		if err != nil {
			return err
		}
		Rate(sheet, name, level)
		if len(basics.Skills) > MaxSkills {
			return ErrTooManySkills
		}
		return nil
	}}
	field.Implied = func() int { return sheet.Ability(name).Level }
	if !rating.Unlearned && rating.Barred == "" {
		field.Value = strconv.Itoa(rating.Level)
	}
	return field
}
