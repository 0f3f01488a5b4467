package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	hazardOption = &commands.Option{
		Name: "hazard", Description: "RuneQuest: a fall, a fire, drowning or the like", Required: true,
		Suggest: commands.Among(func(c *commands.Context) []string { return core.Hazards.Names(c.Homebrew) }),
	}
	amountOption  = option.Number("amount", "The metres of a fall, or else the rounds that it lasts", 1, harm.MaxExposure)
	diseaseOption = &commands.Option{
		Name: "disease", Description: "Which one; any that is not listed is only rolled against", Max: names.MaxLength,
		Suggest: commands.Among(func(c *commands.Context) []string { return core.Diseases.Names(c.Homebrew) }),
	}
)

var hazardCommand = &commands.Command{
	Name: "heal hazard", Description: "RuneQuest: have someone fall, burn, drown or choke",
	Example: "/heal hazard character:Harsk hazard:Fall amount:6",
	Options: []*commands.Option{ward.PatientOption, hazardOption, amountOption, locationOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.Treat(ofLiving(runHazard)),
}

var diseaseCommand = &commands.Command{
	Name: "heal disease", Description: "Roll Constitution × 5 against a disease, and catch it on a failure",
	Example: "/heal disease character:Harsk", Options: []*commands.Option{scene.ActorOption, diseaseOption, attempt.ModifierOption},
	Access: commands.Players, Mode: commands.Rolls, Run: magician.Performing(runDisease),
}

// hazardRank puts the hazards after the GM's other treatments.
const hazardRank = 20

var hazardPart = panel.Part(panel.Patient, hazardRank, func(p *panel.Panel) {
	if sheet.Of(p.Who).Dead {
		return
	}
	hazards := core.Hazards.All(p.C.Homebrew)
	menu := commands.Menu{
		Prompt: "Fall, fire or drowning", Route: p.Route(hazardCommand.Name).Asking(amountOption.Name).Picking(hazardOption.Name),
	}
	for _, hazard := range hazards[:min(len(hazards), commands.MaxChoices)] {
		menu.Choices = append(menu.Choices, commands.Choice{Label: hazard.Name, Value: hazard.Name, Note: hazard.Figures(nil)[0]})
	}
	p.AddMenu(menu)
})

func runHazard(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	hazard, err := core.Hazards.Match(c.Homebrew, "hazard", c.Text(hazardOption))
	if err != nil {
		return nil, err
	}
	place, err := location(c, who)
	if err != nil {
		return nil, err
	}
	return harm.Suffer(who, hazard, c.Number(amountOption, max(1, hazard.Metres)), place, fight.Now, c.Dice), nil
}

func runDisease(a *scene.Act[*sheet.Sheet]) error {
	name, err := option.Name(a.Context, diseaseOption, "the disease")
	if err != nil {
		return err
	}
	if disease, listed := core.Diseases.Named(a.Sheet.Homebrew, name); listed {
		if harm.Has(a.Sheet, disease) {
			return refusal.Newf("%s already has %s. Time, a potion or the GM's /heal cure can end it.", a.Who.Name, disease.Name)
		}
		a.Add(harm.Expose(a.Who, disease, a.Modifiers, a.Source))
		a.Failed = harm.Has(a.Sheet, disease)
		return nil
	}
	withstood, account := harm.Withstand(a.Who, a.Modifiers, a.Source)
	a.Add(account)
	if !withstood {
		return a.Fail("%s succumbs to %s.", a.Who.Name, name)
	}
	a.Announce("%s withstands %s.", a.Who.Name, name)
	return nil
}
