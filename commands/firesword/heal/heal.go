// Package heal is Fire and Sword's part of /heal: conditions, injuries, poisons, diseases and death.
package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var Families = []*commands.Family{{
	Name:     "heal",
	Commands: []*commands.Command{rollCommand, conditionCommand, cureCommand, injuryCommand, poisonCommand, diseaseCommand, deathCommand},
}}

var deathCommand = &commands.Command{
	Name: ward.DeathName, Description: "Confirm the death of a player's character, or spare them", Example: "/heal death character:Priscus",
	Options: []*commands.Option{ward.LikelyPatient, ward.SpareOption, ward.AtOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.Once(ward.AtOption, ward.TreatLikely(ward.IsDoomed, runDeath)),
}

func runDeath(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	if c.Has(ward.AtOption) && table.GameTime(c.Number(ward.AtOption, 0)) != fight.Now {
		return nil, refusal.Newf("That button is out of date. /heal status has the present ones.")
	}
	return health.Judge(fight, who, !c.Flag(ward.SpareOption, false))
}

var (
	rollsOption     = option.Number("rolls", "How many, if more than one", 1, 10)
	conditionOption = option.Required(option.OneOf("condition", "What it becomes", table.WordsOf(sheet.Conditions()...)...))
	ailmentOption   = option.Suggested("ailment", "The disability, disease or poison, if they have more than one",
		commands.Among(ailmentsToCure))
)

var rollCommand = &commands.Command{
	Name: "heal roll", Description: "Give someone a recovery roll that cannot make things worse", Example: "/heal roll character:Priscus",
	Options: []*commands.Option{ward.LikelyPatient, rollsOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.TreatLikely(ward.IsAiling, runRoll),
}

var conditionCommand = &commands.Command{
	Name: "heal condition", Description: "Set someone's condition, without a roll",
	Example: "/heal condition character:Priscus condition:healthy",
	Options: []*commands.Option{ward.PatientOption, conditionOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.Treat(runCondition),
}

var cureCommand = &commands.Command{
	Name: "heal cure", Description: "Cure a disability, a disease or a poison", Example: "/heal cure character:Priscus ailment:flesh rot",
	Options: []*commands.Option{ward.LikelyPatient, ailmentOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.TreatLikely(ward.IsAiling, runCure),
}

func runRoll(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	rolls := c.Number(rollsOption, 1)
	treatment := health.Treatment{Name: "healing", Rolls: rolls, IfDying: rolls}
	if err := health.Treatable(fight, who, treatment); err != nil {
		return nil, err
	}
	return health.Treat(fight, who, treatment, c.Dice), nil
}

func runCondition(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	return health.SetCondition(fight, who, sheet.Condition(c.Text(conditionOption))), nil
}

// ailmentsToCure lists those of the patient, or of everyone while none is named.
func ailmentsToCure(c *commands.Context) (ailments []string) {
	if !c.IsGM() {
		return nil
	}
	w := ward.Load(c)
	if c.Has(ward.PatientOption) {
		if who, err := w.Find(c.Text(ward.PatientOption)); err == nil {
			return health.Ailments(who)
		}
	}
	for _, who := range w.Characters() {
		ailments = append(ailments, health.Ailments(who)...)
	}
	return ailments
}

func runCure(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	ailments := health.Ailments(who)
	switch {
	case len(ailments) == 0:
		return nil, refusal.Newf("%s has no disability, disease or poison. For a wound, use /heal roll or /heal condition.", who.Name)
	case c.Has(ailmentOption):
		ailment, err := names.Match("ailment", c.Text(ailmentOption), ailments)
		if err != nil {
			return nil, err
		}
		return health.CureAtOnce(fight, who, ailment), nil
	case len(ailments) > 1:
		return nil, refusal.Newf("Say which, with ailment: %s.", names.Or(ailments))
	default:
		return health.CureAtOnce(fight, who, ailments[0]), nil
	}
}
