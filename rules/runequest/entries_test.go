package runequest_test

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// Homebrew finds these methods as it walks an entry, so only this list has the compiler check them.
var (
	_ = []table.Vetted{
		new(core.Anatomy), new(core.Scale), new(core.Skill), new(core.Weapon), new(creatures.Creature), new(cults.Cult),
		new(relics.Stock), new(schools.School), new(schools.Saint), new(spells.Spell), new(spells.Outcome), new(spells.Scaled),
		new(spells.Trial), new(spells.Damage), new(spells.Tally), new(spells.Loss), new(traditions.Tradition), new(traditions.Ability),
		new(core.Suit), new(core.SuitPart), new(core.FumbleTable), new(core.Hazard), new(core.Disease),
		new(creatures.Feature), new(creatures.Touch), new(schools.Sect),
	}
	_ = []table.Figured{
		new(creatures.Feature), new(schools.Sect),
		new(core.Anatomy), new(core.Scale), new(core.Weapon), new(creatures.Creature), new(cults.Cult), new(relics.Stock),
		new(schools.School), new(schools.Saint), new(spells.Spell), new(traditions.Tradition), new(traditions.Ability),
		new(core.Suit), new(core.SuitPart), new(core.FumbleTable), new(core.Hazard), new(core.Disease),
	}
	_ = []table.Worded{
		new(cults.Rank), new(manipulation.Art), new(sheet.RelicKind), new(spells.Reach), new(spells.Timing), new(spells.Contest),
		new(spells.Spread), new(spells.Dispel), new(spells.Armor),
	}
)
