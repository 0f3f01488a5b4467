package skills_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// The table of pp. 6-7, by talents.
var bookTalents = map[string]string{
	"":        "Meditation",
	"str":     "Axe Attack",
	"siz":     "Hide",
	"con":     "Listen, Spot",
	"cha":     "Investigate, Language and Custom, Leadership, Seduction, Sing",
	"dex":     "Archery, Craft, Dagger Attack, Dagger Parry, Dance, Lightfingers, Ride, Unarmed Combat",
	"pow":     "Channeling, Discorporation, Manifestation, Second Sight, Spirit Combat",
	"cha int": "Administration, Bargain, Fast Talk, Rhetoric",
	"int pow": "Dreamspeaking",
	"dex str": "Climb, Javelin Attack, Lance Attack, Mace Attack, Mace Parry, Rhomphaia Attack, Rhomphaia Parry, Seamanship, " +
		"Shield Parry, Spear Attack, Spear Parry, Sword Attack, Sword Parry",
	"int": "Area Lore, Ceremony, Cult Lore, Culture Lore, Enchant, Herbalism, Insight, Interrogation, Intrigue, Law Lore, " +
		"Legend Lore, Logistics, Military Lore, Navigation, Religious Philosophy, Siegecraft, Sorcery Lore, Stewardship, " +
		"Street Wisdom, Summoning, Tracking, Tradecraft, Tradition Lore, Treasure Lore, Wilderness Lore",
}

func TestTalentsAreTheBooks(t *testing.T) {
	t.Parallel()
	for want, listed := range bookTalents {
		for name := range strings.SplitSeq(listed, ", ") {
			skill, found := skills.Shelf.Get(nil, name)
			var talents []string
			for _, talent := range slices.Sorted(slices.Values(skill.Talents)) {
				talents = append(talents, string(talent))
			}
			if got := strings.Join(talents, " "); !found || got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

func TestEveryEntryIsComplete(t *testing.T) {
	t.Parallel()
	isTag := func(tag string) bool {
		return slices.Contains(skills.Shelf.Names(nil), tag) || slices.Contains(skills.Kinds, skills.Kind(tag)) || tag == "skill"
	}
	for _, skill := range skills.Shelf.All(nil) {
		if skill.Page == 0 || skill.Summary == "" || !slices.Contains(skills.Categories, skill.Category) ||
			(skill.Kind != "" && !isTag(string(skill.Kind))) {
			t.Errorf("incomplete: %+v", skill)
		}
		tags := slices.Clone(skill.StandIns)
		for _, modifier := range skill.Opposition {
			tags = slices.Concat(tags, modifier.On, modifier.Except)
		}
		if unknown := slices.DeleteFunc(tags, isTag); len(unknown) > 0 {
			t.Errorf("%s refers to %v", skill.Name, unknown)
		}
	}
	for _, circumstance := range skills.Circumstances() {
		if !slices.ContainsFunc(skills.Shelf.All(nil), func(skill skills.Skill) bool { return skill.Suits(circumstance) }) {
			t.Errorf("%s suits no skill", circumstance.Name)
		}
	}
}

func TestStart(t *testing.T) {
	t.Parallel()
	sheet := &table.Basics{
		Characteristics: map[table.Characteristic]int{
			table.Strength: 9, table.Dexterity: 14, table.Intelligence: 17, table.Constitution: 8, table.Size: 13,
		},
		Skills: map[string]int{"Scimitar Attack": 22},
	}
	// The first three are the examples of p. 6.
	for name, want := range map[string]int{
		"Axe Attack": 12, "Climb": 4, "Language and Custom (Hieroglyphics)": 0,
		"Law Lore": 0, "Spot": 0, "Hide": 3, "Shield Parry": 4, "Archery": 4, "Unarmed Combat": 12, "Second Sight": 0, "Rhetoric": 7,
	} {
		if skill, _ := skills.Lookup(nil, name); skill.Start(sheet) != want {
			t.Errorf("%s starts at %d, want %d", name, skill.Start(sheet), want)
		}
	}
}

func TestOpposing(t *testing.T) {
	t.Parallel()
	const language = "Language and Custom (Kayan)"
	for _, c := range []struct {
		skill, opposed   string
		toSkill, toValue int
	}{
		{language, "Insight", 0, -10}, {"Intrigue", "Insight", 0, 0},
		{language, "Interrogation", 0, -10}, {"Interrogation", "Interrogation", 0, 0},
		{"Culture Lore", "Intrigue", -10, 0},
		{"Culture Lore (Kayan)", "Rhetoric", 0, -10}, {"Rhetoric", "Culture Lore", 0, 0},
		{"Insight", "Seduction", 0, -10}, {language, "Seduction", 0, -10}, {"Culture Lore", "Seduction", 0, -10},
		{"Seduction", "Seduction", 0, 0},
		{"Spot", "Tradecraft", 0, 0}, {"Listen", "Tradecraft", 0, -10}, {"Strength", "Tradecraft", 0, 0},
		{"Spot", "Hide", 0, 0},
	} {
		sheet := &table.Basics{}
		got := skills.Opposing(nil, table.Classic.Rating(sheet, c.skill), table.Classic.Rating(sheet, c.opposed))
		if got.Sum(table.OnSkill) != c.toSkill || got.Sum(table.OnValue) != c.toValue {
			t.Errorf("%s against %s: got %+v", c.skill, c.opposed, got)
		}
	}
}
