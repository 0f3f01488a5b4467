package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var modifierOption = &commands.Option{Name: "modifier", Description: "What to add to the roll; higher is worse", Type: commands.Number, Min: -20, Max: 20}

var injuryCommand = treating(&commands.Command{
	Name: "heal injury", Description: "Roll on the injury table now, for a fall, a trap or someone who is down", Example: "/heal injury character:Priscus",
	Options: []*commands.Option{ward.PatientOption, modifierOption},
}, nil, harming(func(w clinic, who *table.Combatant) (table.Account, error) {
	if who.Character == nil {
		return nil, refusal.Newf("%s lasts no longer than the fight, and so has no injuries. /heal condition sets theirs.", who.Name)
	}
	victim := sheet.Of(who)
	if victim.Fall == nil {
		victim.Drop(0)
	}
	victim.Fall.Lethality += w.c.Number(modifierOption, 0)
	return health.Injure(w.Fight, who, w.c.Dice), nil
}))

var poisonOption = &commands.Option{
	Name: "poison", Description: "Which poison", Required: true,
	Suggest: commands.AmongShelf(health.Poisons),
}

var poisonCommand = treating(&commands.Command{
	Name: "heal poison", Description: "Give someone a dose of poison", Example: "/heal poison character:Priscus poison:rattlesnake",
	Options: []*commands.Option{ward.PatientOption, poisonOption},
}, nil, harming(func(w clinic, who *table.Combatant) (table.Account, error) {
	toxin, err := health.Poisons.Match(w.c.Homebrew, "poison", w.c.Text(poisonOption))
	if err != nil {
		return nil, err
	}
	return health.Dose(w.Fight, who, toxin, w.c.Dice)
}))

var (
	diseaseOption = &commands.Option{
		Name: "disease", Description: "Which disease", Required: true,
		Suggest: commands.AmongShelf(health.Diseases),
	}
	onsetOption = &commands.Option{Name: "onset", Description: "How long it takes to break out, such as 1 day, if not at once"}
)

var diseaseCommand = treating(&commands.Command{
	Name: "heal disease", Description: "Give someone a disease", Example: "/heal disease character:Priscus disease:flesh rot",
	Options: []*commands.Option{ward.PatientOption, diseaseOption, onsetOption},
}, nil, harming(func(w clinic, who *table.Combatant) (table.Account, error) {
	disease, err := health.Diseases.Match(w.c.Homebrew, "disease", w.c.Text(diseaseOption))
	if err != nil {
		return nil, err
	}
	if !w.c.Has(onsetOption) {
		return health.Infect(w.Fight, who, disease.Name, w.c.Dice), nil
	}
	latency, err := table.ParseSpan(w.c.Text(onsetOption))
	if err != nil {
		return nil, err
	}
	return health.Expose(w.Fight, who, disease.Name, latency), nil
}))

// harming refuses a rule for the dead.
func harming(rule treatment) treatment {
	return func(w clinic, who *table.Combatant) (table.Account, error) {
		if sheet.Of(who).Lifeless() {
			return nil, refusal.Newf("%s is past all harm. /heal status says more.", who.Name)
		}
		return rule(w, who)
	}
}
