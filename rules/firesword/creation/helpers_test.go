package creation_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// charliesRoll is the book's (p. 25).
var charliesRoll = creation.Luck{Faces: []int{5, 4}}

func build(t *testing.T, choices creation.Choices) *creation.Draft {
	t.Helper()
	draft, err := creation.Build(nil, choices, charliesRoll)
	if err != nil {
		t.Fatal(err)
	}
	return draft
}

func wantRefusal(t *testing.T, choices creation.Choices, reason string) {
	t.Helper()
	if _, err := creation.Build(nil, choices, charliesRoll); !refusal.Is(err) || !strings.Contains(err.Error(), reason) {
		t.Errorf("%+v: got %v, want a refusal with %q", choices, err, reason)
	}
}

// at lists the skills of one level.
func at(s *sheet.Sheet, level int) []string {
	return slices.DeleteFunc(s.SkillNames(), func(name string) bool { return s.Skills[name] != level })
}

// unlisted gives the skills that are not in the skill table, spells or inborn.
func unlisted(s *sheet.Sheet) []string {
	return slices.DeleteFunc(s.SkillNames(), func(name string) bool {
		_, isSkill := skills.Lookup(nil, name)
		_, isSpell := spells.Shelf.Get(nil, name)
		_, inborn := s.Kind().Birthright(nil)[name]
		return isSkill || isSpell || inborn
	})
}

func wantLevel(t *testing.T, s *sheet.Sheet, level int, skills string) {
	t.Helper()
	if got, want := at(s, level), slices.Sorted(slices.Values(names.Split(skills))); !slices.Equal(got, want) {
		t.Errorf("%s at %d:\n got %v\nwant %v", s.Name, level, got, want)
	}
}
