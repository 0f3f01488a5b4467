package sheet

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (s *Sheet) theismFields() []table.Field {
	return []table.Field{
		{Name: "Spells", Value: strings.Join(prose.Strings(s.Spells), ", "), Guard: table.SetByGM, List: true, Set: s.setSpells},
		table.RareNumberField("Divine Favor", &s.DivineFavor, table.MaxLevel, table.RaisedByGM),
	}
}

func (s *Sheet) setSpells(list string) error {
	s.Spells = nil
	if strings.EqualFold(list, table.None) {
		return nil
	}
	for _, written := range names.Split(list) {
		var spell DivineSpell
		if err := spell.UnmarshalText([]byte(written)); err != nil {
			return err
		}
		entry, err := spells.Find(s.Homebrew, spell.Name)
		if err != nil {
			return err
		}
		spell.Name = entry.Name
		if entry.Kind != spells.Divine {
			return refusal.Newf("%s is sorcery, which is a skill. List it among the skills.", entry.Name)
		}
		if err := s.AddSpell(spell); err != nil {
			return err
		}
	}
	return nil
}

// SpellList words the spells that are spent, or those that are not: "Bless III, Prayer ×2". It names no deity but a second one.
func (s *Sheet) SpellList(spent bool) string {
	main := s.DeityOf(DivineSpell{})
	var entries []string
	for _, spell := range s.Spells {
		if spell.Spent != spent {
			continue
		}
		spell.Spent, spell.Deity = false, s.DeityOf(spell)
		if names.Same(spell.Deity, main) {
			spell.Deity = ""
		}
		entries = append(entries, spell.String())
	}
	slices.Sort(entries)
	return strings.Join(prose.Tallied(entries), ", ")
}

func (s *Sheet) theismSections() []table.Section {
	return []table.Section{
		sectionOf("Spells", s.SpellList(false)), sectionOf("Spent Spells", s.SpellList(true)),
		sectionOf("Always Up", strings.Join(s.Permanent().Names(), ", ")),
	}
}

// sectionOf leaves out empty lines.
func sectionOf(title string, lines ...string) table.Section {
	return table.Section{Title: title, Lines: prose.Given(lines...)}
}
