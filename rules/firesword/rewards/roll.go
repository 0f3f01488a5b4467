package rewards

import (
	"lawspeaker/rules/firesword/bestiary"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// roll tries the item's own skill, which earns its user no check.
func (u *use) roll() error {
	ritual.Try(u.Rite, u.User, table.Attempt{Ability: table.Ability{Name: u.Rolls + " (" + u.item.Name + ")", Level: u.Skill}})
	return nil
}

// rout frightens a spirit off the field (p. 155).
func (u *use) rout() error {
	if u.Target == nil || !sheet.Of(u.Target).Kind().Has(bestiary.Spirit) || u.Target.Down() {
		return refusal.Newf("%s works on a spirit in the fight: /item use item:%[1]s target:NAME", u.item.Name)
	}
	power := table.Power.Name()
	if dread := ritual.Roll(u.Rite, u.User, power); dread.Beats(*ritual.Roll(u.Rite, u.Target, power, casting.ResistTag)) {
		sheet.Of(u.Target).Down = true
		u.Say("%s flees the field.", u.Target.Name)
	} else {
		u.Say("%s is not frightened.", u.Target.Name)
	}
	return nil
}
