package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func isAiling(p table.Prognosis) bool { return !p.Well && p.Condition != string(sheet.Dead) }

var rollsOption = &commands.Option{Name: "rolls", Description: "How many, if more than one", Type: commands.Number, Min: 1, Max: 10}

var rollCommand = treating(&commands.Command{
	Name: "heal roll", Description: "Give someone a recovery roll that cannot make things worse", Example: "/heal roll character:Priscus",
	Options: []*commands.Option{ward.LikelyPatient, rollsOption},
}, isAiling, func(w clinic, who *table.Combatant) (table.Account, error) {
	rolls := w.c.Number(rollsOption, 1)
	treatment := health.Treatment{Name: "healing", Rolls: rolls, IfDying: rolls}
	if err := health.Treatable(w.Fight, who, treatment); err != nil {
		return nil, err
	}
	return health.Treat(w.Fight, who, treatment, w.c.Dice), nil
})

var conditionOption = &commands.Option{Name: "condition", Description: "What it becomes", Required: true, Choices: table.WordsOf(sheet.Conditions()...)}

var conditionCommand = treating(&commands.Command{
	Name: "heal condition", Description: "Set someone's condition, without a roll", Example: "/heal condition character:Priscus condition:healthy",
	Options: []*commands.Option{ward.PatientOption, conditionOption},
}, nil, func(w clinic, who *table.Combatant) (table.Account, error) {
	return health.SetCondition(w.Fight, who, sheet.Condition(w.c.Text(conditionOption))), nil
})

var ailmentOption = &commands.Option{
	Name: "ailment", Description: "The disability, disease or poison, if they have more than one",
	Suggest: commands.Among(func(c *commands.Context) (ailments []string) {
		if !c.IsGM() {
			return nil
		}
		w := load(c)
		if c.Has(ward.PatientOption) {
			if who, err := w.Find(c.Text(ward.PatientOption)); err == nil {
				return health.Ailments(who)
			}
		}
		for _, who := range table.CharactersAmong(w.Active()) {
			ailments = append(ailments, health.Ailments(who)...)
		}
		return ailments
	}),
}

var cureCommand = treating(&commands.Command{
	Name: "heal cure", Description: "Cure a disability, a disease or a poison", Example: "/heal cure character:Priscus ailment:flesh rot",
	Options: []*commands.Option{ward.LikelyPatient, ailmentOption},
}, isAiling, func(w clinic, who *table.Combatant) (table.Account, error) {
	ailments := health.Ailments(who)
	switch {
	case len(ailments) == 0:
		return nil, refusal.Newf("%s has no disability, disease or poison. For a wound, use /heal roll or /heal condition.", who.Name)
	case len(ailments) > 1 && !w.c.Has(ailmentOption):
		return nil, refusal.Newf("Say which, with ailment: %s.", names.Or(ailments))
	case w.c.Has(ailmentOption):
		ailment, err := names.Match("ailment", w.c.Text(ailmentOption), ailments)
		if err != nil {
			return nil, err
		}
		ailments = []string{ailment}
	}
	return health.CureAtOnce(w.Fight, who, ailments[0]), nil
})
