package sheet

import (
	"maps"
	"slices"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
)

// BorrowedBody is what a channeled ancestor's physical skills suffer (p. 41).
var BorrowedBody = table.Modifier{Name: "another's body", Aspect: table.OnSkill, Amount: -20}

// IsMental reports whether a skill is one that a channeler and the spirit share (p. 10).
func (s *Sheet) IsMental(name string) bool {
	skill, _ := skills.Lookup(s.Homebrew, name)
	return skill.Kind == skills.Lore || skill.Kind == skills.Language || skill.Kind == skills.Communication
}

// channeling puts a spirit's physical skills in place of a channeler's own, of which only the mental ones are left (pp. 10, 39, 41).
func (s *Sheet) channeling(spirit *Possession) table.Effect {
	ban := table.Modifier{Aspect: table.Forbid, On: []string{"attack", "missile", "cast"}}
	loss := table.Modifier{
		Aspect: table.SkillCap, On: []string{"skill"}, Except: []string{"lore", "language", "communication", "spirit combat"},
	}
	var lent table.Modifiers
	for _, name := range slices.Sorted(maps.Keys(spirit.Skills)) {
		skill, _ := skills.Lookup(s.Homebrew, name)
		if s.IsMental(name) || skill.Kind == skills.Shamanic {
			continue
		}
		ban.On = slices.DeleteFunc(ban.On, func(deed string) bool { return deed == string(skill.Kind) })
		loss.Except = append(loss.Except, name)
		gain := spirit.Skills[name] - s.rating(name).Level
		lent = append(lent, table.Modifier{Name: spirit.Name, Aspect: table.OnSkill, Amount: gain, On: []string{name}})
		if spirit.Kind(s.Homebrew).Possesses == kinds.Voluntary {
			clumsy := BorrowedBody
			clumsy.On = []string{name}
			lent = append(lent, clumsy)
		}
	}
	return table.Effect{Name: "channeling", Modifiers: append(lent, ban, loss)}
}
