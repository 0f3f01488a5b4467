// Package heal is Fire and Sword's part of /heal: conditions, injuries, poisons, diseases and death.
package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Families are the package's commands.
var Families = []*commands.Family{{
	Name:     "heal",
	Commands: []*commands.Command{rollCommand, conditionCommand, cureCommand, injuryCommand, poisonCommand, diseaseCommand, deathCommand},
}}

var deathCommand = &commands.Command{
	Name: ward.DeathName, Description: "Confirm the death of a player's character, or spare them", Example: "/heal death character:Priscus",
	Options: []*commands.Option{ward.LikelyPatient, ward.SpareOption, ward.AtOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.TreatLikely(ward.IsDoomed, runDeath),
}

func runDeath(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	if c.Has(ward.AtOption) && table.GameTime(c.Number(ward.AtOption, 0)) != fight.Now {
		return nil, refusal.Newf("That button is out of date. /heal status has the present ones.")
	}
	return health.Judge(fight, who, !c.Flag(ward.SpareOption, false))
}
