package spirit

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
)

const combatName = "spirit combat"

var (
	attackerOption = &commands.Option{
		Name: anyOption.Name, Description: "Your spirit that attacks in your place; for the GM, any type of spirit",
		Suggest: anyOption.Suggest,
	}
	withdrawOption = &commands.Option{
		Name: "withdraw", Description: "When to break off instead of pressing an attack home",
		Choices: []string{string(sheet.Never), string(sheet.IfPressed), string(sheet.AtOnce)},
	}
	secretOption = &commands.Option{
		Name: "secret", Description: "As the GM, tell the players nothing", Type: commands.Flag,
		Secrecy: commands.Secret,
	}
	nowOption = &commands.Option{
		Name: "now", Description: "As the GM, do not wait for the fight's spirit combat phase", Type: commands.Flag,
	}
)

var combatCommand = &commands.Command{
	Name: combatName, Description: "Attack in spirit combat, and fight it to the end; in a fight, declare it",
	Example: "/spirit combat target:Priscus spirit:disease",
	Options: []*commands.Option{
		victimOption, attackerOption, scene.ActorOption, withdrawOption, messageOption,
		powerOption, sizeOption, formOption, nameOption, skillsOption, dieOption, secretOption, nowOption, buttonOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: runCombat,
}

func runCombat(c *commands.Context) (commands.Reply, error) {
	a := scene.NewAct[*sheet.Sheet](c)
	target, err := findTarget(a)
	if err != nil {
		return commands.Reply{}, err
	}
	e, err := readEngagement(a)
	if err != nil {
		return commands.Reply{}, err
	}
	owner := a.Who
	if e.Stranger != nil {
		owner = target
	}
	result := spirits.Result{Ending: spirits.Declared}
	// A phase that opened for a secret would give it away.
	if owner.ID != 0 && target.ID != 0 && !a.Flag(nowOption, false) && !e.Secret {
		a.Account, err = spirits.Declare(a.Fight, owner, target, e)
	} else {
		a.Account, result, err = spirits.Engage(a.Fight, owner, target, e, a.Dice, a.Fight.Around()...)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	reply := report(a, scene.Open)
	reply.Data = commands.DataOf(result)
	return reply.With(ward.Verdicts(a.Context, a.Scene, target)...), nil
}

// readEngagement reads who attacks. Without a character, a type that the GM names is a spirit that serves nobody.
func readEngagement(a *act) (e sheet.Engagement, err error) {
	e = sheet.Engagement{
		Withdraw: sheet.Retreat(a.Text(withdrawOption)), Message: a.Text(messageOption), Secret: a.Flag(secretOption, false),
	}
	if !a.IsGM() && (e.Secret || a.Flag(nowOption, false)) {
		return e, refusal.Newf("Only the GM can use secret and now.")
	}
	_, unknown := chosenKind(a.Context)
	if a.IsGM() && a.Has(attackerOption) && !a.Has(scene.ActorOption) && unknown == nil {
		e.Stranger, err = stranger(a.Context)
		return e, err
	}
	attacker, err := a.Scene.Actor()
	if err != nil && a.IsGM() && !a.Has(scene.ActorOption) {
		return e, refusal.Newf("Say who attacks: a type of spirit, as in spirit:disease, or a character.")
	}
	if err != nil {
		return e, err
	}
	if err := a.Choose(attacker); err != nil {
		return e, err
	}
	for _, option := range []*commands.Option{powerOption, sizeOption, formOption, nameOption, skillsOption, dieOption} {
		if a.Has(option) {
			return e, refusal.Newf("%s describes a new spirit of the GM's, and %s has figures already.",
				option.Name, cmp.Or(a.Text(attackerOption), a.Who.Name))
		}
	}
	if a.Has(attackerOption) {
		err = send(a, &e)
	}
	return e, err
}

// send makes one of the actor's spirits the attacker. A resentful one attacks as a stranger, at the GM's word.
func send(a *act, e *sheet.Engagement) error {
	spirit, err := spirits.Find(a.Who, a.Text(attackerOption))
	switch {
	case a.Has(buttonOption) && (err != nil || spirit.Bond != sheet.Resentful):
		err = errGone
	case err != nil:
	case spirit.Bond == sheet.Resentful && a.IsGM():
		e.Stranger = spirits.Unleash(a.Who, spirit)
		a.Who, a.Actors = nil, nil
	case spirit.Bond == sheet.Resentful:
		err = refusal.Newf("What %s does is for the GM to say.", spirit.Name)
	default:
		e.By = spirit.Name
	}
	return err
}
