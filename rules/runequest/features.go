package runequest

import (
	"slices"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/cunning"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/magic"
	"lawspeaker/rules/runequest/market"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/runequest/statblock"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/runequest/training"
	"lawspeaker/rules/table"
)

// Features implements table.Game.
func (Game) Features() *table.Features { return &features }

var features = table.Features{
	Percentile: true,
	Situations: situations,
	Looking:    combat.Looking,
	Stance:     combat.Stance,
	InFight:    table.Modifiers{{Name: "no action declared for it", Aspect: core.SkillShare, Amount: -50, On: []string{"Scan"}}},
	ListsSkill: listsSkill,
	SkillRules: func(*table.Homebrew) table.SkillRules { return sorcery.SkillRules{} },
	Hooks:      chapters,
	Settings:   slices.Concat([]table.Setting{training.ExperienceRolls}, magic.Settings, settings.All),

	Shelves:      shelves,
	Dialect:      statblock.Dialect,
	Consult:      func(of table.Sheet) { sorcery.Known(of.(*sheet.Sheet)) },
	Rewards:      func(own *table.Homebrew) table.Rewarding { return Game{Rules: combat.Rules{Homebrew: own}} },
	RandomTables: func(own *table.Homebrew) table.RandomTables { return market.Tables.All(own) },

	Locations:      combat.Rules{}.Locations,
	UnusedOptions:  []string{"sweep", "legendary", "prayer", "subtlety"},
	RoundsInMinute: core.RoundsInMinute,
	AfterYield:     func(who *table.Combatant) table.Account { return sheet.Of(who).Taboos(traditions.Fleeing) },
	Rehearse:       combat.Rules{}.Rehearse,
	Cunning:        cunning.Rules{Magic: magicOf},

	Health:   Game{},
	Ailments: table.OnSheet(ailments),

	Spellcraft:   func(own *table.Homebrew) table.Spellcraft { return Game{combat.Rules{Homebrew: own}}.Magic() },
	BeforeEnding: sorcery.CheckEnding,
	AfterSpells: func(fight *table.Fight) table.Account {
		return append(casting.LiftOrphans(fight.Around()), sorcery.Settle(fight, fight.Around()...)...)
	},

	Aftermath: aftermath,

	Careers:           careers{},
	RollsAtSessionEnd: training.RollsUnasked,
}

var situations = []table.Modifier{
	{Name: "halved", Aspect: core.SkillShare, Amount: -50},
	{Name: "doubled", Aspect: core.SkillShare, Amount: 100},
	sheet.OtherSpecies,
	{Name: "demoralized", Aspect: core.SkillShare, Amount: -50, On: []string{core.Attacking}},
	core.InTheDark,
}

var chapters = slices.Concat(
	[]table.Hooks{harm.Hooks}, magic.Hooks, sorcery.Hooks, spirits.Hooks, []table.Hooks{training.Hooks, triggers},
)

// idleAspects do nothing here, but the first release accepted them, so stored homebrew may have them.
var idleAspects = []table.Aspect{
	"odd die", "damage die", "pierce", "incapacitate", "lethality", "slaying", "reroll ones", "injury", "order", "pace",
	"lucky parry", "reflect",
}

var shelves = slices.Concat(magic.Shelves, sorcery.Shelves, spirits.Shelves, []table.Listing{
	{Shelf: core.Topics, Noun: "rule"},
	{Shelf: core.Skills, Noun: "skill"},
	{Shelf: creation.Occupations, Noun: "occupation"},
	{Shelf: creation.Cultures, Noun: "culture"},
	{Shelf: core.Categories, Noun: "skill category"},
	{Shelf: creatures.Shelf, Noun: "creature", Secret: true, Aspects: idleAspects},
	{Shelf: creatures.Features, Noun: "chaotic feature", Secret: true},
	{Shelf: core.Weapons, Noun: "weapon"},
	{Shelf: core.Suits, Noun: "armor"},
	{Shelf: core.SuitParts, Noun: "piece of armor"},
	{Shelf: market.Prices, Noun: "price"},
	{Shelf: market.Tables, Noun: "table", Secret: true},
	{Shelf: core.Scales, Noun: "core table"},
	{Shelf: core.Anatomies, Noun: "table of hit locations"},
})

func listsSkill(own *table.Homebrew, name string) bool {
	spell, listed := sorcery.Book.Named(own, name)
	return listed && spell.Whole() == nil
}
