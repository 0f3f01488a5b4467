package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	modifierOption = option.Number("modifier", "What to add to the roll; higher is worse", -20, 20)
	poisonOption   = option.Shelved("poison", "Which poison", health.Poisons)
	saveOption     = option.Number("constitution", "What a weak or a strong dose adds to the Constitution roll", -20, 20)
	injuryOption   = option.Number("injury", "What the dose adds to any injury roll", -20, 20)
	diseaseOption  = option.Shelved("disease", "Which disease", health.Diseases)
	onsetOption    = &commands.Option{Name: "onset", Description: "How long it takes to break out, such as 1 day, if not at once"}
)

var injuryCommand = &commands.Command{
	Name: "heal injury", Description: "Roll on the injury table now, for a fall, a trap or someone who is down",
	Example: "/heal injury character:Priscus",
	Options: []*commands.Option{ward.PatientOption, modifierOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ofLiving(runInjury),
}

var poisonCommand = &commands.Command{
	Name: "heal poison", Description: "Give someone a dose of poison", Example: "/heal poison character:Priscus poison:rattlesnake",
	Options: []*commands.Option{ward.PatientOption, poisonOption, saveOption, injuryOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ofLiving(runPoison),
}

var diseaseCommand = &commands.Command{
	Name: "heal disease", Description: "Give someone a disease", Example: "/heal disease character:Priscus disease:flesh rot",
	Options: []*commands.Option{ward.PatientOption, diseaseOption, onsetOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ofLiving(runDisease),
}

// ofLiving is ward.Treat for what cannot befall the dead.
func ofLiving(treat ward.Treatment) commands.Handler {
	return ward.Treat(func(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
		if sheet.Of(who).Lifeless() {
			return nil, refusal.Newf("%s is past all harm. /heal status says more.", who.Name)
		}
		return treat(c, fight, who)
	})
}

func runInjury(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	if who.Character == nil {
		return nil, refusal.Newf("%s lasts no longer than the fight, and so has no injuries. /heal condition sets theirs.", who.Name)
	}
	victim := sheet.Of(who)
	if victim.Fall == nil {
		victim.Drop(0)
	}
	victim.Fall.Lethality += c.Number(modifierOption, 0)
	return health.Injure(fight, who, c.Dice), nil
}

func runPoison(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	poison, err := health.Poisons.Match(c.Homebrew, "poison", c.Text(poisonOption))
	if err != nil {
		return nil, err
	}
	strength := sheet.Strength{Save: c.Number(saveOption, 0), Injury: c.Number(injuryOption, 0)}
	return health.Dose(fight, who, poison, strength, c.Dice)
}

func runDisease(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	disease, err := health.Diseases.Match(c.Homebrew, "disease", c.Text(diseaseOption))
	if err != nil {
		return nil, err
	}
	if !c.Has(onsetOption) {
		return health.Infect(fight, who, disease.Name, c.Dice), nil
	}
	latency, err := table.ParseSpan(c.Text(onsetOption))
	if err != nil {
		return nil, err
	}
	return health.Expose(fight, who, disease.Name, latency), nil
}
