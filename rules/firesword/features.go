package firesword

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/advancement"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/cunning"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/statblock"
	"lawspeaker/rules/table"
)

func (Game) Features() *table.Features { return &features }

var features = table.Features{
	Situations:  skills.Situations(),
	SkillRules:  func(own *table.Homebrew) table.SkillRules { return skillRules{own} },
	ListsSkill:  listsSkill,
	Looking:     casting.Looking,
	InSaddle:    combat.InSaddle,
	SpendAction: combat.Rules{}.SpendAction,
	Stance:      combat.Stance,
	Hooks:       chapters,

	HasActionBesideSpell: combat.HasActionBesideSpell,

	UnusedOptions: []string{"backing", "extension"},
	Switches:      []table.SharedSwitch{table.TiesStand, table.FumbleTable, table.ExperiencePoints},
	Settings:      []table.Setting{sorcery.OffDays},

	Shelves:      shelves,
	Dialect:      statblock.Dialect,
	Consult:      consult,
	RandomTables: rewards.AllTables,
	Rewards:      func(own *table.Homebrew) table.Rewarding { return Game{Rules: combat.Rules{Homebrew: own}} },

	Rehearse: combat.Rules{}.Rehearse,
	Cunning:  cunning.Rules{},
	Health:   Game{},
	Ailments: table.OnSheet(ailments),

	Spellcraft:    func(own *table.Homebrew) table.Spellcraft { return casting.Rules{Homebrew: own} },
	AfterSpells:   casting.Cover,
	Aftermath:     aftermath,
	AfterArrivals: combat.CountPacks,
	CheckRetreat:  combat.CheckRetreat,
	PayForSwift:   Game{}.Hurry,

	Schooling:   skills.Checks{},
	Obligations: obligations{},
	Careers:     careers{},
	AfterLesson: politics.AfterLesson,
}

func aftermath(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	combat.CountPack(fight, who)
	return append(casting.Aftermath(fight, who, source), sorcery.Aftermath(fight, who)...)
}

func (Game) RollInjuries(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	return slices.Concat(health.Injure(fight, who, source), health.SlowPoisons(fight, who, source), rewards.Rescue(fight, who, source))
}

func (Game) FirstRecovery(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	return health.FirstRecovery(fight, who, source)
}

func (Game) Convalesce(fight *table.Fight, patients []*table.Combatant, until table.GameTime, source dice.Source) table.Account {
	return health.Convalesce(fight, patients, until, source)
}

func (Game) Prognosis(fight *table.Fight, who *table.Combatant) table.Prognosis {
	return health.Prognosis(fight, who)
}

func (Game) Mortality(patient table.Sheet) table.Mortality {
	switch s := patient.(*sheet.Sheet); {
	case s.Condition == sheet.Dead:
		return table.Dead
	case s.Doomed():
		return table.Doomed
	default:
		return table.Alive
	}
}

func ailments(s *sheet.Sheet) (ailments []string) {
	if s.Down {
		ailments = append(ailments, "incapacitated")
	}
	if s.Condition.WorseThan(sheet.Healthy) {
		ailments = append(ailments, string(s.Condition))
	}
	return append(ailments, s.Afflictions...)
}

func (g Game) SettlePrize(pick table.Pick, source dice.Source) table.Prize {
	return rewards.Settle(g.Homebrew, pick, source)
}

func (Game) Give(f *table.Fight, who *table.Combatant, prize table.Prize, source dice.Source) (table.Account, error) {
	rite := &sheet.Rite{Fight: f, Source: source}
	err := rewards.Give(rite, who, prize)
	return rite.Account, err
}

func (Game) TakeBack(from table.Sheet, look table.Look, limit int) int {
	return rewards.TakeBack(from.(*sheet.Sheet), look, limit)
}

// Hurry takes an action for a spell that goes off at once and still costs one (p. 78).
func (g Game) Hurry(invocation table.Invocation) error {
	if spell, _ := spells.Shelf.Get(sheet.Of(invocation.Caster).Homebrew, invocation.Spell); spell.TakesAction && !invocation.Free {
		return g.SpendAction(invocation.Caster)
	}
	return nil
}

// obligations are what titles and cults do to checks.
type obligations struct{}

func (obligations) Share(who *table.Character, count int, attendance *table.Attendance) (int, []string) {
	return advancement.Share(who, count, attendance)
}

func (obligations) Quotas(s table.Sheet) []table.Quota { return advancement.Quotas(s.(*sheet.Sheet)) }

func (obligations) CultTeacher(s table.Sheet, ability table.Ability) (int, error) {
	return advancement.CultTeacher(s.(*sheet.Sheet), ability)
}
