package spirit

import (
	"maps"
	"testing"

	"lawspeaker/rules/table"
)

func TestParseSkills(t *testing.T) {
	got, err := parseSkills("Hide 15, Manifestation (Ghost, Statue)  12")
	if err != nil || !maps.Equal(got, map[string]int{"Hide": 15, "Manifestation (Ghost, Statue)": 12}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func FuzzParseSkills(f *testing.F) {
	for _, seed := range []string{"", "Hide 15, Spot 3", "Hide", " 5", "Hide -1", "((, 9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		skills, _ := parseSkills(text)
		for name, level := range skills {
			if name == "" || level < 0 || level > table.MaxLevel {
				t.Errorf("%q gives %q %d", text, name, level)
			}
		}
	})
}
