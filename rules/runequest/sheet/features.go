package sheet

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// SheetFeatures implements table.Sheet.
func (*Sheet) SheetFeatures() *table.SheetFeatures { return &features }

var features = table.SheetFeatures{
	Characteristics:  table.Classic,
	Abbreviations:    map[table.Characteristic]string{table.Charm: "app"},
	OtherLabels:      otherLabels,
	Luck:             table.Power.Name(),
	UsualName:        core.Skills.Spelling,
	SkillWithKeyword: core.Skills.WithKeyword,
	Check:            table.OnSheet((*Sheet).Check),
	Sections:         table.OnSheet((*Sheet).Sections),
	Vitals:           table.OnSheet((*Sheet).Vitals),
	Missing:          table.OnSheet((*Sheet).Gaps),
	TakeSecrets:      table.OnSheet((*Sheet).Conceal),
	Formulas:         table.OnSheet((*Sheet).formulas),
	Honors:           table.OnSheet((*Sheet).honors),
	Incapacity:       table.OnSheet((*Sheet).Incapacity),
	Senseless:        table.OnSheet((*Sheet).senseless),
	Possessed:        table.OnSheet((*Sheet).Usurped),
	Facing:           facing,
	Briefing:         table.OnSheet((*Sheet).Briefing),
	Bodiless:         table.OnSheet((*Sheet).IsBodiless),
	Inviolate:        isInviolate,
	Unnoticed:        isUnnoticed,
}

var otherLabels = map[string]string{
	"spiritmagic": "Battle Magic", "spiritspells": "Battle Magic", "battlespells": "Battle Magic",
	"runemagic": "Divine Magic", "runespells": "Divine Magic", "divinespells": "Divine Magic", "specialrunespells": "Divine Magic",
	"cult": "Cults", "religion": "Cults", "homeland": "Culture", "profession": "Occupation", "chaosfeatures": "Chaotic Features",
	"hp": "Hit Points", "totalhitpoints": "Hit Points", "fp": "Fatigue Points", "sr": "Strike Rank",
	"mv": "Move", "mov": "Move", "movement": "Move", "moverate": "Move",
	"db": "Damage Bonus", "bonus": "Damage Bonus", "dmgbonus": "Damage Bonus", "damagemodifier": "Damage Bonus",
	"l": "Lunars", "lunar": "Lunars", "silver": "Lunars", "sp": "Lunars", "money": "Lunars", "movequietly": "Sneak",
}

func (s *Sheet) formulas() []table.Formula {
	return []table.Formula{{Names: []string{"db", "damage bonus"}, Dice: s.DamageBonus().String()}}
}
