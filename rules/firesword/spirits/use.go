package spirits

import (
	"maps"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const borrowedBody = -20

// Usable is Serving, or a spirit that is being channeled. One that takes no initiative needs a master who can call on it (p. 54).
func Usable(f *table.Fight, master *table.Combatant, query string) (*sheet.Spirit, error) {
	spirit, err := AtHand(f, master, query)
	switch {
	case err != nil || Channels(sheet.Of(master), spirit):
		return spirit, err
	case !spirit.Bond.Active() && able(master) != nil:
		return nil, refusal.Newf("%v %s does not act unbidden.", able(master), spirit.Name)
	default:
		return Serving(f, master, spirit.Name)
	}
}

// SkillsOf returns all that a spirit can roll. One that is channeled has its host's lores and ways with words too (p. 10).
func SkillsOf(own *sheet.Sheet, spirit *sheet.Spirit) *sheet.Sheet {
	figures := own.FiguresOf(spirit)
	figures.Skills = maps.Clone(figures.Skills)
	for name, level := range own.Skills {
		if Channels(own, spirit) && mental(own, name) && level > figures.Skills[name] {
			if figures.Skills == nil {
				figures.Skills = map[string]int{}
			}
			figures.Skills[name] = level
		}
	}
	return figures
}

func mental(own *sheet.Sheet, name string) bool {
	skill, _ := skills.Lookup(own.Homebrew, name)
	return skill.Kind == skills.Lore || skill.Kind == skills.Language || skill.Kind == skills.Communication
}

// UseSkill rolls one of SkillsOf. An ancestor acts only through its channeler, and is clumsy in their body (p. 41).
func UseSkill(f *table.Fight, master *table.Combatant, spirit *sheet.Spirit, name string, modifiers table.Modifiers,
	source dice.Source) (table.Account, error) {
	b, own := &bout{fight: f, source: source}, sheet.Of(master)
	ability := SkillsOf(own, spirit).Ability(name)
	if spirit.Kind(own.Homebrew).Possesses == kinds.Voluntary && !ability.Characteristic {
		if !Channels(own, spirit) {
			return nil, refusal.Newf("%s acts only while it is channeled (p. 41): /spirit channel spirit:%s", spirit.Name, spirit.Name)
		}
		if !mental(own, name) {
			modifiers = modifiers.With(table.OnSkill, "another's body", borrowedBody)
		}
	}
	if b.release(master, spirit) {
		b.roll(Servant(master, spirit), table.Attempt{Ability: ability, Modifiers: modifiers})
	}
	return b.account, nil
}
