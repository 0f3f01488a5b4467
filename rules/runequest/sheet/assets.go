package sheet

import "lawspeaker/rules/table"

var (
	money        = table.Category{Name: "lunars"}
	magicItems   = table.Category{Name: "items", Places: table.MaxListed}
	servants     = table.Category{Name: "spirits", Places: table.MaxListed}
	battleSpells = table.Category{Name: "battle spells"}
	divineSpells = table.Category{Name: "divine spells"}
	keptSpells   = table.Category{Name: "maintained spells"}
)

// Assets implements table.Sheet.
func (s *Sheet) Assets() table.Assets {
	held := table.Assets{}
	if s.Lunars != nil {
		held.Add(money, "", *s.Lunars)
	}
	for _, relic := range s.Relics {
		held.Add(magicItems, relic.Name, 1)
	}
	for _, spirit := range s.Spirits {
		held.Add(servants, spirit.Name, 1)
	}
	for _, spell := range s.Battle {
		held.Add(battleSpells, spell.Name, spell.Points)
	}
	for _, spell := range s.Divine {
		held.Add(divineSpells, spell.Name, spell.Points)
	}
	for _, kept := range s.Kept {
		held.Add(keptSpells, kept.Spell, 1)
	}
	return held
}

// Only implements table.Sheet.
func (s *Sheet) Only(taken table.Taken) table.Sheet {
	left := New(s.Homebrew)
	for _, relic := range s.Relics {
		if taken.Of(magicItems, relic.Name) > 0 {
			left.Relics = append(left.Relics, relic)
		}
	}
	for _, spirit := range s.Spirits {
		if taken.Of(servants, spirit.Name) > 0 {
			left.Spirits = append(left.Spirits, spirit)
		}
	}
	return left
}
