package creation

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

const (
	language = "Language and Custom"
	// usualCulture is that of the book's examples.
	usualCulture = "Kayan"
)

func (d *Draft) chooseSpecialities() error {
	own, usual := d.Sheet.Homebrew, cmp.Or(d.Sheet.Species, usualCulture)
	for _, name := range slices.Sorted(maps.Keys(d.Sheet.Kind().Abilities)) {
		if spoken, ok := strings.CutPrefix(name, language+" ("); ok {
			usual = strings.TrimSuffix(spoken, ")")
		}
	}
	var errs [4]error
	d.Native, errs[0] = speciality("language", d.choices.Native, usual)
	d.Language, errs[1] = speciality("language", d.choices.Language, d.Native, usual)
	d.Tradition, errs[2] = speciality("tradition", d.choices.Tradition, d.Native)
	d.School, errs[3] = speciality("school", d.choices.School, union(schools.Shelf.Names(own), []string{cmp.Or(d.Native, usual)})...)
	return cmp.Or(errs[:]...)
}

// speciality checks what will stand in a skill's brackets. The first of those known is the default.
func speciality(kind, choice string, known ...string) (string, error) {
	if !given(choice) {
		return known[0], nil
	}
	if name, ok := names.Exact(choice, known); ok {
		return name, nil
	}
	if strings.ContainsAny(choice, "(){},;") {
		return "", refusal.Newf("Give one %s by its name alone, such as %s.", kind, known[0])
	}
	return names.Tidy(kind, choice)
}

func (d *Draft) nativeSkill() string { return language + " (" + d.Native + ")" }

// specialised gives the character's culture to a skill that needs one and names none.
func (d *Draft) specialised(skill string) string {
	if slices.Contains([]string{language, "Culture Lore", "Area Lore"}, skill) {
		return skill + " (" + d.Language + ")"
	}
	return skill
}
