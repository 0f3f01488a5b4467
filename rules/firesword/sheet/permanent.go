package sheet

import (
	"slices"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// blessingsOf are the spells that come with a rank (pp. 116, 119).
var blessingsOf = map[string][]string{Devotee: {"Bless III"}, Champion: {"Bless III", "Shield III"}}

// Permanent lists the magic that is up without anyone casting it: a devotee's or a champion's spells, and enchantments.
func (s *Sheet) Permanent() table.Effects { return s.permanent(s.HeldTitles()) }

func (s *Sheet) permanent(held []titles.Held) table.Effects {
	return slices.DeleteFunc(append(s.blessings(held), s.enchantments()...), func(effect table.Effect) bool {
		return slices.ContainsFunc(s.Effects, func(borne table.Effect) bool { return borne.Magic.Suppresses == effect.Name })
	})
}

func (s *Sheet) blessings(held []titles.Held) (effects table.Effects) {
	// Few have such a rank, and every roll would otherwise work out their cults.
	if !slices.ContainsFunc(held, func(title titles.Held) bool { return blessingsOf[title.Name] != nil }) {
		return nil
	}
	member := s.Membership("")
	for _, name := range blessingsOf[member.Rank] {
		spell, _ := spells.Shelf.Get(s.Homebrew, name)
		lore := s.Skills[s.CultLore(member.Deity)]
		effect := spell.Effect(spells.Working{Skill: lore, Source: member.Deity, CultSkills: s.CultSkills(member.Deity)})
		effect.Magic.Caster, effect.Magic.Power = s.Name, s.Characteristics[table.Power]
		effects = append(effects, effect)
	}
	return effects
}
