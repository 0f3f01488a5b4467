package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lawspeaker/rules/refusal"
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

// Limits on the personal lines of a sheet.
const (
	// maxAge is in years, and leaves room for a dragon.
	maxAge         = 100_000
	MaxPronouns    = 40
	MaxDescription = 1000
	MaxNotes       = 8000
)

// Details are the game's own, with the character's personal lines. Where a skill already has the name of one, it keeps it.
func Details(sheet Sheet) []Field {
	basics := sheet.Core()
	return append(sheet.Details(), Filter(basics.PersonalFields(), func(field Field) bool {
		_, taken := basics.Learned(field.Name)
		return !taken
	})...)
}

// PersonalFields say who a character is, and change no roll.
func (b *Basics) PersonalFields() []Field {
	return []Field{
		OptionalNumberField(AgeField, &b.Age, maxAge, Open),
		proseField("Pronouns", &b.Pronouns, MaxPronouns),
		proseField(DescriptionField, &b.Description, MaxDescription),
		proseField(NotesField, &b.Notes, MaxNotes),
	}
}

// IsPersonal reports whether a line of a sheet, or a key of its file, is one of the PersonalFields.
func IsPersonal(name string) bool {
	return slices.ContainsFunc(new(Basics).PersonalFields(), func(field Field) bool { return strings.EqualFold(field.Name, name) })
}

func proseField(name string, text *string, most int) Field {
	return Field{Name: name, Value: *text, Set: func(value string) error {
		value = names.Spaced(value)
		switch {
		case utf8.RuneCountInString(value) > most:
			return refusal.Newf("%s is longer than %d characters.", name, most)
		case strings.ContainsFunc(value, names.IsControl):
			return refusal.Newf("%s holds a control character.", name)
		case IsBlank(value):
			value = ""
		}
		*text = value
		return nil
	}}
}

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
