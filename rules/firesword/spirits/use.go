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

const (
	cultLore     = "Cult Lore"
	borrowedBody = -20
)

// Usable is Serving, or a spirit that is being channeled. One that takes no initiative needs a master who can call on it (p. 54).
func Usable(f *table.Fight, master *table.Combatant, query string) (*sheet.Spirit, error) {
	spirit, err := AtHand(f, master, query)
	switch {
	case err != nil || Channels(sheet.Of(master), spirit):
		return spirit, err
	case spirit.Bond != sheet.Fetch && spirit.Bond != sheet.Allied && spirit.Bond != sheet.ActiveCult && able(master) != nil:
		return nil, refusal.Newf("%v %s does not act unbidden.", able(master), spirit.Name)
	default:
		return Serving(f, master, spirit.Name)
	}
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

// A Caster works a spell for a spirit, and returns the roll.
type Caster func(caster *table.Combatant, with table.Ability) (table.Account, table.Roll, error)

// UseSpell casts one of SpellsOf at someone. A type's own spells are never spent, but a healer tries each patient once (p. 45).
func UseSpell(f *table.Fight, master, target *table.Combatant, spirit *sheet.Spirit, name string, cast Caster) (table.Account, error) {
	b, kind := &bout{fight: f}, spirit.Kind(sheet.Of(master).Homebrew)
	inborn, attempt := slices.Contains(kind.Spells, name), name+" on "+target.Name
	switch {
	case !inborn && count(spirit.Spent, name) >= count(spirit.Spells, name):
		return nil, refusal.Newf("%s has spent %s. Summoning it anew brings its spells back: /spirit summon spirit:%s", spirit.Name, name, spirit.Name)
	case slices.Contains(spirit.Tried, attempt):
		return nil, refusal.Newf("%s has tried %s in this episode, and has moved on (p. %d).", spirit.Name, attempt, kind.Page)
	case !b.release(master, spirit):
		return b.account, nil
	}
	caster, with := casterOf(master, spirit)
	with.Modifiers = append(with.Modifiers, table.Effects{{Name: kind.Name, Modifiers: kind.Casting}}.Bearing(name)...)
	account, roll, err := cast(caster, with)
	switch {
	case inborn && kind.Has(kinds.Healer):
		spirit.Tried = append(spirit.Tried, attempt)
	case !inborn && roll.Level != table.Failure:
		spirit.Spent = append(spirit.Spent, name)
	}
	return append(account, b.account...), err
}

// casterOf gives a spirit the better of its Cult Lore and its Power. An ally's spell is its master's to cast, if they are better (p. 54).
func casterOf(master *table.Combatant, spirit *sheet.Spirit) (*table.Combatant, table.Ability) {
	figure := Servant(master, spirit)
	with := figure.Own.Ability(power)
	if lore, err := trained(figure, cultLore); err == nil && lore.Level > with.Level {
		with = lore
	}
	if lore, err := trained(master, cultLore); err == nil && spirit.Bond == sheet.Allied && lore.Level >= with.Level {
		return master, master.Sheet().Ability(lore.Name, "cast")
	}
	return figure, with
}

func count(list []string, name string) int {
	return len(slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other != name }))
}
