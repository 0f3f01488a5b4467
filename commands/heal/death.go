package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var deathCommand = treating(&commands.Command{
	Name: ward.DeathName, Description: "Confirm the death of a player's character, or spare them", Example: "/heal death character:Priscus",
	Options: []*commands.Option{ward.LikelyPatient, ward.SpareOption, ward.AtOption},
}, func(p table.Prognosis) bool { return p.Doomed }, func(w clinic, who *table.Combatant) (table.Account, error) {
	if w.c.Has(ward.AtOption) && table.GameTime(w.c.Number(ward.AtOption, 0)) != w.Now {
		return nil, refusal.Newf("That button is out of date. /heal status has the present ones.")
	}
	return health.Judge(w.Fight, who, !w.c.Flag(ward.SpareOption, false))
})
