// Package heal is RuneQuest's part of /heal: hit points, poison, fatigue, First Aid and death.
package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Families are the package's commands.
var Families = []*commands.Family{{
	Name:     "heal",
	Commands: []*commands.Command{aidCommand, injuryCommand, cureCommand, poisonCommand, deathCommand, fatigueCommand, diseaseCommand},
}}

var locationOption = &commands.Option{
	Name: "location", Description: "Which hit location, or general for the whole body",
	Suggest: commands.Among(func(c *commands.Context) []string {
		return append(sheet.New(c.Homebrew).Anatomy().Names(), core.General)
	}),
}

// location reads locationOption. It is empty if not given.
func location(c *commands.Context, who *table.Combatant) (string, error) {
	if !c.Has(locationOption) {
		return "", nil
	}
	return sheet.Of(who).PlaceNamed(c.Text(locationOption))
}

// rollAmount rolls the dice that an option gives.
func rollAmount(c *commands.Context, option *commands.Option) (int, error) {
	var vetting table.Vetting
	vetting.Dice(option.Name, c.Text(option))
	if len(vetting.Faults) > 0 {
		return 0, refusal.Newf("%s %s.", option.Name, vetting.Faults[0].Reason)
	}
	return table.Sum(c.Text(option), c.Dice)
}

// ofLiving refuses a treatment for the dead.
func ofLiving(treat ward.Treatment) ward.Treatment {
	return func(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
		if sheet.Of(who).Dead {
			return nil, refusal.Newf("%s is dead. The GM can overrule that with /heal death spare:true.", who.Name)
		}
		return treat(c, fight, who)
	}
}
