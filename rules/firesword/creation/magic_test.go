package creation_test

import (
	"testing"

	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/cults"
)

func TestEveryCultGivesFivePoints(t *testing.T) {
	for _, cult := range cults.Shelf.Names(nil) {
		s := build(t, creation.Choices{Archetype: "thief", Cult: cult}).Sheet
		if points := creation.BenchmarkOf(s).DivineMagic; points != 5 || s.Skills[cults.LoreOf(cult)] != 14 ||
			!s.Membership(cult).Initiated() {
			t.Errorf("%s: %d points, %v, %v", cult, points, s.Titles, s.Skills)
		}
	}
}

func TestSorcererTradesASkillForFiveSpells(t *testing.T) {
	s := build(t, creation.Choices{
		Archetype: "sorcerer", Trade: "enchant", Characteristics: "int 17", Skills: "wing foot, swim",
		Sorcery: "aid, alarm, blur, portal, seal, animate, conceal, reveal, presence, clingfire",
	}).Sheet
	wantLevel(t, s, 16, "Aid, Alarm, Blur, Portal, Seal, School Lore (Kayan), Sorcery Lore, Ceremony, Summoning, Culture Lore (Kayan)")
	wantLevel(t, s, 14, "Animate, Conceal, Reveal, Presence, Clingfire, Wing Foot, Swim")
}

func TestSecondarySorcererCastsAtThatLevel(t *testing.T) {
	if s := build(t, creation.Choices{Secondary: "sorcerer", Sorcery: "blur"}).Sheet; s.Skills["Blur"] != 12 {
		t.Errorf("got %v", s.Skills)
	}
}

func TestShamansSpirits(t *testing.T) {
	s := build(t, creation.Choices{Archetype: "shaman", Characteristics: "pow 12", Spirits: "ghost, hag, healing, animal"}).Sheet
	if len(s.Spirits) != 4 || s.Spirits[1].Type != "Hag Spirit" || s.Spirits[1].Power != 12 || s.Spirits[1].Fetish != 1 {
		t.Errorf("got %v", s.Spirits)
	}
}

func TestMagicThatIsRefused(t *testing.T) {
	for reason, choices := range map[string]creation.Choices{
		"does not give Sever Spirit":   {Cult: "ognian", Spells: "sever spirit"},
		"does not give Healing":        {Cult: "vijeta", Spells: "healing"},
		"come from a cult":             {Spells: "prayer"},
		"needs Cult Lore (Vijeta)":     {Cult: "vijeta", Skills: "swim, sing"},
		"They can choose 0":            {Archetype: "peasant", Cult: "vijeta"},
		"no skill of this cult called": {Archetype: "initiate", CultSkills: "swim"},
		"Only a Sorcerer":              {Sorcery: "blur"},
		"Blur is a spell":              {Skills: "blur"},
		"5 sorcery spells, not 6":      {Archetype: "sorcerer", Sorcery: "aid, alarm, blur, portal, seal, animate"},
		"no archetype skill to trade":  {Archetype: "sorcerer", Trade: "sorcery lore"},
		"Only a Shaman":                {Spirits: "ghost"},
		"2 spirits, not 3":             {Archetype: "shaman", Characteristics: "pow 8", Spirits: "ghost, hag, healing"},
		"no spirit for a new shaman":   {Archetype: "shaman", Spirits: "oread"},
	} {
		wantRefusal(t, choices, reason)
	}
}
