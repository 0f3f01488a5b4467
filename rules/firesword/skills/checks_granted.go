package skills

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	advancedFrom = 15
	readingTime  = "Each check takes two game days of reading."
)

var (
	heroicCheck    = table.CheckSource{Name: "heroic", Bonus: 5}
	scroll         = table.CheckSource{Name: "scroll", CountDie: 3, Note: readingTime}
	advancedScroll = table.CheckSource{Name: "advanced scroll", Bonus: 2, Cap: 25, Note: readingTime}
)

// CheckSource knows the heroic check of p. 5 and the scrolls of pp. 149-152.
func (Checks) CheckSource(name, skill string, level int) (table.CheckSource, error) {
	switch name {
	case heroicCheck.Name:
		return heroicCheck, nil
	case scroll.Name:
		source := scroll
		// The table's scrolls of these hold one check.
		if skill == table.Power.Name() || table.BaseSkill(skill) == "Legend Lore" {
			source.CountDie = 0
		}
		return source, nil
	case advancedScroll.Name:
		if level < advancedFrom {
			return advancedScroll, refusal.Newf("An advanced scroll needs a skill of %d (p. 150), and %s is %d.", advancedFrom,
				skill, level)
		}
		return advancedScroll, nil
	default:
		return table.CheckSource{}, refusal.Newf("There is no kind of check called %s.", name)
	}
}
