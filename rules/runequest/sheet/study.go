package sheet

import (
	"cmp"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Progress is what a character has under way towards getting better.
type Progress struct {
	Study *Study `json:"study,omitempty" toml:"study,omitempty"`
	// PowerCheck is a POW gain roll earned in this session. PowerRolls are those of ended ones, which wait for the player.
	PowerCheck bool `json:"pow_check,omitempty" toml:"pow_check,omitempty"`
	PowerRolls int  `json:"pow_rolls,omitempty" toml:"pow_rolls,omitempty"`
}

// A Study is training or research that has been paid for, and that ends as game time passes.
type Study struct {
	Skill    string         `json:"skill" toml:"skill"`
	Research bool           `json:"research,omitempty" toml:"research,omitempty"`
	Until    table.GameTime `json:"until" toml:"until"`
}

func (s Study) String() string {
	return cmp.Or(prose.If(s.Research, "researching "), "training in ") + s.Skill
}

func (s *Sheet) progressFields() []table.Field {
	return []table.Field{table.FlagField("POW Check", &s.PowerCheck, table.SetByGM), countField("POW Rolls", &s.PowerRolls)}
}

func (s *Sheet) progressSections() []table.Section {
	if s.Study == nil {
		return nil
	}
	return []table.Section{{Title: "Study", Lines: []string{s.Study.String()}}}
}

func (s *Sheet) checkProgress() (err error) {
	if s.Study == nil {
		return nil
	}
	if s.Study.Until < 0 || table.IsCharacteristic(s, s.Study.Skill) {
		return refusal.Newf("study must be as /checks train left it. Leave it out.")
	}
	s.Study.Skill, err = names.Tidy("skill", s.Study.Skill)
	return err
}

// EarnPowerCheck is for overcoming someone's magic points or POW. Only a character earns one, only from a foe, and one at a time.
func EarnPowerCheck(by, over *table.Combatant) (account table.Account) {
	s := Of(by)
	if by.Character != nil && by.Side != over.Side && s.Has(table.Power) && !s.PowerCheck {
		s.PowerCheck = true
		account.Figured(by, "", by.Name+" earns a POW gain roll.")
	}
	return account
}
