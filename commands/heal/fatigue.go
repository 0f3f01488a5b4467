package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/table"
)

var levelsOption = &commands.Option{Name: "levels", Description: "How many are lost, if not 1; below 0, how many come back", Type: commands.Number, Min: -10, Max: 10}

var fatigueCommand = treating(&commands.Command{
	Name: "heal fatigue", Game: runequest.Game{}.ID(), Description: "RuneQuest: cost someone levels of fatigue, which Endurance makes good",
	Example: "/heal fatigue character:Harsk levels:2", Options: []*commands.Option{ward.PatientOption, levelsOption},
}, nil, func(w clinic, who *table.Combatant) (table.Account, error) {
	levels := w.c.Number(levelsOption, 1)
	if levels == 0 {
		return nil, refusal.Newf("Give levels above 0 to tire someone, or below 0 to rest them.")
	}
	return harm.Tire(who, levels), nil
})
