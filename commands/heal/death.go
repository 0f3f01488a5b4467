package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const deathName = "heal death"

var (
	spareOption = &commands.Option{Name: "spare", Description: "Overrule the dice: they are still dying, and roll again at sunrise", Type: commands.Flag}
	atOption    = commands.Carried("at")
)

var deathCommand = treating(&commands.Command{
	Name: deathName, Description: "Confirm the death of a player's character, or spare them", Example: "/heal death character:Priscus",
	Options: []*commands.Option{likelyPatient, spareOption, atOption},
}, func(p table.Prognosis) bool { return p.Doomed }, func(w ward, who *table.Combatant) (table.Account, error) {
	if w.c.Has(atOption) && table.GameTime(w.c.Number(atOption, 0)) != w.Now {
		return nil, refusal.Newf("That button is out of date. /heal status has the present ones.")
	}
	return health.Judge(w.Fight, who, !w.c.Flag(spareOption, false))
})

// Verdicts are the GM's buttons for those among some whose death waits to be confirmed.
func Verdicts(c *commands.Context, s *scene.Scene, some ...*table.Combatant) (buttons []commands.Button) {
	doomed := ofParty(wardOf(c, s).doomed(table.CharactersAmong(some)))
	for _, who := range doomed {
		patient, at := likelyPatient.Is("#"+commands.Key(who.CharacterID)), atOption.IsNumber(int64(s.Now))
		buttons = append(buttons,
			commands.Button{Label: who.Name + " dies", Route: commands.To(deathName, patient, at)},
			commands.Button{Label: "Spare " + who.Name, Route: commands.To(deathName, patient, at, spareOption.IsSet())})
	}
	return buttons
}
