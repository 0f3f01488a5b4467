package creation_test

import (
	"testing"

	"lawspeaker/rules/firesword/creation"
)

func TestQuickCanFightAtOnce(t *testing.T) {
	all := creation.Archetypes.Names(nil)
	if len(all) != 14 {
		t.Fatalf("%d archetypes, want the book's 14", len(all))
	}
	for _, name := range all {
		for skill, want := range map[int]int{0: 16, 25: 25} {
			s, err := creation.Quick(nil, name, skill)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			weapon, listed := s.Weapon(s.Weapons[0])
			parry := max(s.Skills["Shield Parry"], s.Skills[weapon.Parry])
			if attack := s.Skills[weapon.Skill]; !listed || attack < want-2 || attack > want || parry < want-2 {
				t.Errorf("%s at %d: %s attacks at %d and parries at %d", name, want, weapon.Name, attack, parry)
			}
		}
	}
}

func TestArchetypesHaveTheBooksSkills(t *testing.T) {
	const (
		kayan  = "Language and Custom (Kayan)"
		thief  = kayan + ", Disguise, Fast Talk, Lightfingers, Hide, Spot"
		verina = "Cult Lore (Verina), Ceremony, Culture Lore (Kayan), Dreamspeaking, Insight, Investigate, Legend Lore, Meditation, Spot"
	)
	for archetype, want := range map[string]string{
		"Noble": "Lance Attack, Sword Attack, Shield Parry, Ride, Rhetoric, Leadership, Culture Lore (Kayan), Gaming, Intrigue, " +
			kayan,
		"Warrior":  "Sword Attack, Shield Parry, Leadership, Gaming, Ride, Spot",
		"Soldier":  "Spear Attack, Shield Parry, Logistics, Military Lore, Administration, Leadership, Ride, Siegecraft, Spot",
		"Hunter":   "Archery, Javelin Attack, Spear Attack, Spear Parry, Hide, Tracking, Ride, Spot, Wilderness Lore",
		"Initiate": verina,
		"Mystic":   verina,
		"Shaman":   "Open Spirit Gate, Second Sight, Spirit Combat, Spirit Speech, Tradition Lore (Kayan)",
		"Sorcerer": "School Lore (Kayan), Sorcery Lore, Ceremony, Enchant, Summoning, Culture Lore (Kayan), " +
			"Aid, Alarm, Blur, Portal, Seal",
		"Merchant": "Culture Lore (Kayan), Computation, Administration, Bargain, Insight, Rhetoric, Sword Attack, " + kayan,
		"Scholar": "Area Lore (Kayan), Culture Lore (Kayan), Cult Lore (Vijeta), Natural Philosophy, Religious Philosophy, " +
			"Rhetoric, Mathematics, Treasure Lore",
		"Thief":       thief,
		"Assassin":    thief + ", Archery, Dagger Attack, Dagger Parry, Poison Lore",
		"Entertainer": "Acting, Sing, Dance, Disguise, Play Instrument, " + kayan,
		"Sailor":      "Carpentry, Climb, Swim, Seamanship, Navigation, Gaming, Leadership, Sword Attack, Javelin Attack, " + kayan,
	} {
		choices := creation.Choices{Archetype: archetype, Skill: creation.High.Skill(), Characteristics: "int 10"}
		switch archetype {
		case "Initiate":
			choices.Cult = "Verina"
		case "Sorcerer":
			choices.Sorcery = "aid, alarm, blur, portal, seal"
		}
		s := build(t, choices).Sheet
		wantLevel(t, s, 18, want)
		if extras := at(s, 16); len(extras) != 2 || len(unlisted(s)) > 0 {
			t.Errorf("%s: extra skills %v; not in the tables: %v", archetype, extras, unlisted(s))
		}
	}
}

func TestPowerLevels(t *testing.T) {
	for level, want := range map[creation.PowerLevel]struct{ alone, primary, secondary int }{
		creation.Low: {14, 12, 10}, creation.Middle: {16, 14, 12}, creation.High: {18, 16, 14},
	} {
		choices := creation.Choices{Archetype: "Warrior", Skill: level.Skill(), Skills: "swim, sing"}
		if s := build(t, choices).Sheet; s.Skills["Spot"] != want.alone || s.Skills["Swim"] != want.alone-2 {
			t.Errorf("%s alone: %v", level, s.Skills)
		}
		choices.Secondary = "Thief"
		if s := build(t, choices).Sheet; s.Skills["Spot"] != want.primary || s.Skills["Hide"] != want.secondary ||
			s.Skills["Sing"] != want.secondary-2 {
			t.Errorf("%s with a secondary: %v", level, s.Skills)
		}
	}
}

func TestWarriorsSkillsFollowTheArms(t *testing.T) {
	for _, c := range []struct{ weapon, shield, want string }{
		{"axe", "", "Axe Attack, Shield Parry"},
		{"rhomphaia", "", "Rhomphaia Attack, Rhomphaia Parry"},
		{"spear", "none", "Spear Attack, Spear Parry"},
		{"long spear", "large", "Spear Attack, Shield Parry"},
	} {
		s := build(t, creation.Choices{Weapon: c.weapon, Shield: c.shield, Characteristics: "int 10"}).Sheet
		wantLevel(t, s, 16, c.want+", Leadership, Gaming, Ride, Spot")
	}
}
