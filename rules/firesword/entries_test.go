package firesword_test

import (
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Homebrew finds these methods as it walks an entry, so only this list has the compiler check them.
var (
	_ = []table.Vetted{
		new(creatures.Range), new(creatures.Creature), new(creatures.Attack), new(creation.Archetype), new(cults.Cult), new(means.Station),
		new(means.Price), new(gear.Armor), new(gear.Weapon), new(gear.Assault), new(health.Disease), new(health.Toxin),
		new(rewards.Item), new(rewards.Spirit), new(rewards.Use), new(schools.School), new(sheet.Disability), new(skills.Skill),
		new(spells.Spell), new(kinds.Kind), new(kinds.Form), new(creatures.Feature), new(titles.Title),
	}
	_ = []table.Figured{
		new(creatures.Creature), new(gear.Weapon), new(rewards.Item), new(skills.Skill), new(spells.Spell), new(titles.Title),
	}
	_ = []table.Worded{
		new(creatures.Size), new(creatures.Speed), new(gear.Shield), new(politics.Circle), new(rewards.CheckKind), new(sheet.Condition),
		new(skills.Kind),
	}
)
