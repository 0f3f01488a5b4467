package runequest

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table"
)

// fightersBonus is what an occupation must add to weapons, for those to be among its skills.
const fightersBonus = 40

// careers are the arts, occupations and cults that adventurers follow, and the offices that they can aim at.
type careers struct{}

// Callings are an occupation with any art of magic, then cults, and then weapons.
func (careers) Callings(of table.Sheet) (callings []table.Calling) {
	s := of.(*sheet.Sheet)
	ranked := s.SkillsByLevel()
	add := func(name string, counts func(skill string) bool) {
		if own := table.Filter(ranked, counts); len(own) > 0 {
			callings = append(callings, table.Calling{Name: name, Skills: own})
		}
	}
	isOf := func(categories ...string) func(string) bool {
		return func(skill string) bool {
			return slices.Contains(categories, core.SkillNamed(s.Homebrew, skill).Category)
		}
	}
	art, inArt := "Shaman", func(skill string) bool { return (s.Fetch > 0 || s.Assistant) && isOf(core.MagicSkills)(skill) }
	if s.IsSorcerer() {
		known := slices.Concat(sorcery.Known(s), sorcery.Arts())
		art, inArt = "Sorcerer", func(skill string) bool { return slices.Contains(known, skill) }
	}
	if trade, listed := creation.Occupations.Get(s.Homebrew, s.Occupation); listed && !trade.IsSecret() {
		add(trade.Name, func(skill string) bool {
			isArms := trade.Melee+trade.Shooting >= fightersBonus && isOf(core.Attacking, core.Parrying)(skill)
			return isArms || inArt(skill) || trade.Skills[skill]+trade.Skills[table.BaseSkill(skill)] > 0
		})
	} else {
		add(art, inArt)
	}
	for _, cult := range theism.Followed(s) {
		add(cult.Name, cult.Values)
	}
	add("Weapon", isOf(core.Attacking, core.Parrying))
	return callings
}

func (careers) Aims(s table.Sheet) []table.Entry { return theism.Aims(s.(*sheet.Sheet)) }

func (careers) Toward(s table.Sheet, aim string) []string {
	return theism.Toward(s.(*sheet.Sheet), aim)
}
