package spirits

import (
	"cmp"
	"maps"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Usable is Serving, or a spirit that is being channeled or has emerged.
// One that takes no initiative needs a master who can call on it (p. 54).
func Usable(f *table.Fight, master *table.Combatant, query string) (*sheet.Spirit, error) {
	if spirit, err := Find(master, query); err == nil && hasEmerged(f, master, spirit) {
		return spirit, nil
	}
	spirit, err := AtHand(f, master, query)
	switch {
	case err != nil || Channels(sheet.Of(master), spirit):
		return spirit, err
	case spirit.Kind(sheet.Of(master).Homebrew).Has(kinds.Compelling):
		return nil, refusal.Newf("%s does nothing but attack (p. 47): /spirit combat spirit:%[1]s target:NAME", spirit.Name)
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
		if sharesSkill(own, spirit, name) && level > figures.Skills[name] {
			if figures.Skills == nil {
				figures.Skills = map[string]int{}
			}
			figures.Skills[name] = level
		}
	}
	return figures
}

// sharesSkill is also true of what a fetch or an ally knows because its master does (pp. 40, 54).
func sharesSkill(own *sheet.Sheet, spirit *sheet.Spirit, name string) bool {
	skill, _ := skills.Lookup(own.Homebrew, name)
	isKnowledge := skill.Kind == skills.Lore || skill.Kind == skills.Language || skill.Name == "Spirit Speech"
	isLinked := spirit.Bond == sheet.Fetch || spirit.Bond == sheet.Allied
	return (isLinked && isKnowledge) || (Channels(own, spirit) && own.IsMental(name))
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
		if !own.IsMental(name) {
			modifiers = append(slices.Clip(modifiers), sheet.BorrowedBody)
		}
	}
	if !Channels(own, spirit) && onSpiritPlane.Bears([]string{ability.Name}) {
		modifiers = append(slices.Clip(modifiers), onSpiritPlane)
	}
	if b.release(master, spirit) {
		b.roll(Servant(master, spirit), table.Attempt{Ability: ability, Modifiers: modifiers})
	}
	if spirit.Kind(own.Homebrew).Has(kinds.Sings) && (ability.Name == "Sing" || table.BaseSkill(ability.Name) == "Play Instrument") {
		b.account.AskGM("If the music carries a message, this roll convinces its hearers as Rhetoric would (p. 42).")
	}
	return b.account, nil
}

const rollsToLearn = 3

// ShamanicSkills lists the skills that must be learned before they can be used.
func ShamanicSkills(own *table.Homebrew) (all []string) {
	for _, skill := range skills.Shelf.All(own) {
		if skill.Kind == skills.Shamanic {
			all = append(all, skill.Name)
		}
	}
	return all
}

// firstLevel is that of a shamanic skill that has just been learned (p. 38).
const firstLevel = 4

// Learn spends a week on a shamanic skill: with a teacher, or else with three Tradition Lore rolls in a row (p. 38).
func Learn(f *table.Fight, who *table.Combatant, name string, taught bool, source dice.Source) (table.Account, error) {
	const studying = "Studying"
	b, own := &bout{fight: f, source: source}, sheet.Of(who)
	skill := own.Ability(name)
	switch err := cmp.Or(able(who), atLeisure(who, "A week of study")); {
	case err != nil:
		return nil, err
	case !skill.Unlearned:
		return nil, refusal.Newf("%s already has %s %d. Checks raise it from there.", who.Name, name, skill.Level)
	case bears(own, studying):
		return nil, refusal.Newf("%s has given this week to study already. The GM moves time on with /campaign time.", who.Name)
	case len(own.Skills) >= table.MaxSkills:
		return nil, table.ErrTooManySkills
	}
	lore, err := trained(who, traditionLore)
	if err != nil && !taught {
		return nil, refusal.Newf("%v Without it, %s takes a teacher.", err, name)
	}
	b.bear(who, table.Effect{Name: studying, Until: b.after(table.Week)})
	b.account.NoteTime(table.Week)
	for range rollsToLearn {
		if !taught && !b.roll(who, table.Attempt{Ability: lore}).Succeeded() {
			return b.conclude("%s spends a week on %s in vain", who.Name, name), nil
		}
	}
	table.Rate(own, name, firstLevel)
	if taught {
		b.account.AskGM("Unless %s is the teacher's apprentice, the lesson costs a favor.", who.Name)
	}
	return b.conclude("%s learns %s %d in a week", who.Name, name, firstLevel), nil
}
