package spirits

import (
	"maps"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const borrowedBody = -20

// Usable is Serving, or a spirit that is being channeled.
func Usable(f *table.Fight, master *table.Combatant, query string) (*sheet.Spirit, error) {
	if spirit, err := AtHand(f, master, query); err != nil || Channels(sheet.Of(master), spirit) {
		return spirit, err
	}
	return Serving(f, master, query)
}

// SpellsOf lists the spells of a spirit's type, and those that it knows besides.
func SpellsOf(own *sheet.Sheet, spirit *sheet.Spirit) []string {
	return slices.Concat(spirit.Kind(own.Homebrew).Spells, spirit.Spells)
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
func UseSkill(f *table.Fight, master *table.Combatant, spirit *sheet.Spirit, name string, modifiers table.Modifiers, source dice.Source) (table.Account, error) {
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

// A Caster works a spell for a spirit with one of its abilities, and reports whether that spent it.
type Caster func(spirit *table.Combatant, with table.Ability) (account table.Account, spent bool, err error)

// UseSpell has a spirit cast one of SpellsOf, with its best Cult Lore or its Power. Its type's own serve once an episode.
func UseSpell(f *table.Fight, master *table.Combatant, spirit *sheet.Spirit, name string, cast Caster) (table.Account, error) {
	b, own := &bout{fight: f}, sheet.Of(master)
	if count(spirit.Spent, name) >= count(SpellsOf(own, spirit), name) {
		return nil, refusal.Newf("%s has spent %s. Summoning it anew brings its spells back: /spirit summon spirit:%s", spirit.Name, name, spirit.Name)
	}
	if !b.release(master, spirit) {
		return b.account, nil
	}
	figure := Servant(master, spirit)
	with, err := trained(figure, "Cult Lore")
	if err != nil || with.Level < spirit.Power {
		with = figure.Own.Ability(power)
	}
	with.Modifiers = table.Effects{{Name: spirit.Type, Modifiers: spirit.Kind(own.Homebrew).Casting}}.Bearing(name)
	account, spent, err := cast(figure, with)
	if spent {
		spirit.Spent = append(spirit.Spent, name)
	}
	return append(b.account, account...), err
}

func count(list []string, name string) int {
	return len(slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other != name }))
}
