package spirit

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const combatName = "spirit combat"

var (
	attackerOption = &commands.Option{
		Name: anyOption.Name, Description: "Your spirit that attacks in your place; for the GM, any type of spirit", Suggest: anyOption.Suggest,
	}
	withdrawOption = &commands.Option{
		Name: "withdraw", Description: "When to break off instead of pressing an attack home",
		Choices: []string{string(sheet.Never), string(sheet.IfPressed), string(sheet.AtOnce)},
	}
	secretOption = &commands.Option{
		Name: "secret", Description: "As the GM, tell the players nothing", Type: commands.Flag,
		Secrecy: commands.Secret,
	}
	nowOption = &commands.Option{Name: "now", Description: "As the GM, do not wait for the fight's spirit combat phase", Type: commands.Flag}
)

var combatCommand = &commands.Command{
	Name: combatName, Description: "Attack in spirit combat, and fight it to the end; in a fight, declare it",
	Example: "/spirit combat target:Priscus spirit:disease",
	Options: []*commands.Option{
		victimOption, attackerOption, whoOption, withdrawOption, messageOption,
		powerOption, sizeOption, formOption, nameOption, skillsOption, dieOption, secretOption, nowOption, buttonOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: inScene(runCombat),
}

func runCombat(r *rite) (commands.Reply, error) {
	target, err := r.target()
	if err != nil {
		return commands.Reply{}, err
	}
	e, err := r.engagement()
	if err != nil {
		return commands.Reply{}, err
	}
	owner := r.actor
	if e.Stranger != nil {
		owner = target
	}
	var account table.Account
	result := spirits.Result{Ending: spirits.Declared}
	// A phase that opened for a secret would give it away.
	if owner.ID != 0 && target.ID != 0 && !r.c.Flag(nowOption, false) && !e.Secret {
		account, err = spirits.Declare(r.Fight, owner, target, e)
	} else {
		account, result, err = spirits.Engage(r.Fight, owner, target, e, r.c.Dice, r.Around()...)
	}
	reply, err := r.report(account, err)
	reply.Data = commands.DataOf(result)
	return reply.With(r.verdicts(target)...), err
}

// engagement reads who attacks. Without a character, a type that the GM names is a spirit that serves nobody.
func (r *rite) engagement() (e sheet.Engagement, err error) {
	c := r.c
	e = sheet.Engagement{Withdraw: sheet.Retreat(c.Text(withdrawOption)), Message: c.Text(messageOption), Secret: c.Flag(secretOption, false)}
	if !c.IsGM() && (e.Secret || c.Flag(nowOption, false)) {
		return e, refusal.Newf("Only the GM can use secret and now.")
	}
	_, unknown := chosenKind(c)
	if c.IsGM() && c.Has(attackerOption) && !c.Has(whoOption) && unknown == nil {
		e.Stranger, err = stranger(c)
		return e, err
	}
	if r.actor, err = r.Actor(); err != nil {
		if c.IsGM() && !c.Has(whoOption) {
			return e, refusal.Newf("Say who attacks: a type of spirit, as in spirit:disease, or a character.")
		}
		return e, err
	}
	for _, option := range []*commands.Option{powerOption, sizeOption, formOption, nameOption, skillsOption, dieOption} {
		if c.Has(option) {
			return e, refusal.Newf("%s describes a new spirit of the GM's, and %s has figures already.", option.Name, cmp.Or(c.Text(attackerOption), r.actor.Name))
		}
	}
	if c.Has(attackerOption) {
		err = r.send(&e)
	}
	return e, err
}

// send makes one of the actor's spirits the attacker. A resentful one attacks as a stranger, at the GM's word.
func (r *rite) send(e *sheet.Engagement) error {
	c := r.c
	spirit, err := spirits.Find(r.actor, c.Text(attackerOption))
	switch {
	case c.Has(buttonOption) && (err != nil || spirit.Bond != sheet.Resentful):
		err = errGone
	case err != nil:
	case spirit.Bond == sheet.Resentful && c.IsGM():
		e.Stranger, r.actor = spirits.Unleash(r.actor, spirit), nil
	case spirit.Bond == sheet.Resentful:
		err = refusal.Newf("What %s does is for the GM to say.", spirit.Name)
	default:
		e.By = spirit.Name
	}
	return err
}
