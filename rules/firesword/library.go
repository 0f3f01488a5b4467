package firesword

import (
	_ "embed"

	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/procedures"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

var (
	//go:embed topics_play.toml
	playTopicsTOML string
	//go:embed topics_magic.toml
	magicTopicsTOML string
	//go:embed topics_society.toml
	societyTopicsTOML string
)

var topics = table.NewShelf[table.Topic]("rules", playTopicsTOML, magicTopicsTOML, societyTopicsTOML)

var shelves = []table.Listing{
	{Shelf: skills.Shelf, Noun: "skill"},
	{Shelf: topics, Noun: "rule"},
	{Shelf: spells.Shelf, Noun: "spell"},
	{Shelf: gear.Weapons, Noun: "weapon"},
	{Shelf: creatures.Shelf, Noun: "creature", Secret: true},
	{Shelf: titles.Shelf, Noun: "title"},
	{Shelf: cults.Shelf, Noun: "cult"},
	{Shelf: schools.Shelf, Noun: "school"},
	{Shelf: kinds.Shelf, Noun: "spirit", Secret: true},
	{Shelf: creation.Archetypes, Noun: "archetype"},
	{Shelf: health.Diseases, Noun: "disease", Secret: true},
	{Shelf: health.Poisons, Noun: "poison", Secret: true},
	{Shelf: sheet.Disabilities, Noun: "disability"},
	{Shelf: creatures.Features, Noun: "demonic feature", Secret: true},
	{Shelf: rewards.Items, Noun: "item", Secret: true},
	{Shelf: rewards.Tables, Noun: "table", Secret: true},
	{Shelf: procedures.Herbs, Noun: "herb table", Secret: true},
	{Shelf: politics.Institutions, Noun: "institution"},
	{Shelf: means.Prices, Noun: "price"},
	{Shelf: means.Stations, Noun: "station"},
}

func consult(of table.Sheet) {
	s := of.(*sheet.Sheet)
	look := func(name string, on ...table.AnyShelf) {
		for _, shelf := range on {
			shelf.Find(s.Homebrew, name)
		}
	}
	for _, name := range s.Afflictions {
		look(name, health.Diseases)
	}
	for _, course := range s.Courses {
		look(course.Name, health.Diseases, health.Poisons, sheet.Disabilities)
	}
	for _, tie := range s.Ties {
		look(tie.With, politics.Institutions)
	}
	for _, item := range s.Items {
		look(item.Kind, rewards.Items)
		for _, name := range append([]string{item.Subject}, item.Stored...) {
			look(name, spells.Shelf, skills.Shelf)
		}
	}
}
