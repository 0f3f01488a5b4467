package firesword

import (
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/table"
)

// Features implements table.Game.
func (Game) Features() *table.Features { return &features }

var features = table.Features{
	Situations: skills.Situations(),
	SkillRules: func(own *table.Homebrew) table.SkillRules { return skillRules{own} },
	ListsSkill: listsSkill,
	Hooks:      chapters,

	Switches: []table.SharedSwitch{table.TiesStand, table.FumbleTable, table.ExperiencePoints},
	Settings: []table.Setting{sorcery.OffDays},

	Shelves:      shelves,
	Consult:      consult,
	RandomTables: rewards.AllTables,
	Rewards:      func(own *table.Homebrew) table.Rewarding { return Game{Rules: combat.Rules{Homebrew: own}} },

	Rehearse: combat.Rules{}.Rehearse,
	Health:   Game{},
	Ailments: table.OnSheet(ailments),

	Spellcraft:  func(own *table.Homebrew) table.Spellcraft { return casting.Rules{Homebrew: own} },
	PayForSwift: Game{}.Hurry,

	Schooling:   skills.Checks{},
	Obligations: obligations{},
}
