package spirit

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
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
	secretOption   = &commands.Option{Name: "secret", Description: "As the GM, tell the players nothing", Type: commands.Flag}
	nowOption      = &commands.Option{Name: "now", Description: "As the GM, do not wait for the fight's spirit combat phase", Type: commands.Flag}
	championOption = &commands.Option{Name: "champion", Description: "Your spirit that meets attackers first, or none", Suggest: ownOption.Suggest}
	cancelOption   = &commands.Option{Name: "cancel", Description: "Call off the spirit combats that wait in this fight", Type: commands.Flag}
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

var tacticsCommand = &commands.Command{
	Name: "spirit tactics", Description: "Choose beforehand how you fight spirit combat", Example: "/spirit tactics withdraw:if pressed",
	Options: []*commands.Option{withdrawOption, championOption, cancelOption, whoOption},
	Access:  commands.Players, Mode: commands.Edits, Run: acting(runTactics),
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
	account, result := table.Account(nil), spirits.Result{Ending: spirits.Declared}
	if owner.ID != 0 && target.ID != 0 && !r.c.Flag(nowOption, false) {
		account, err = spirits.Declare(r.Fight, owner, target, e)
	} else {
		account, result, err = spirits.Engage(r.Fight, owner, target, e, r.c.Dice)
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
	if !c.Has(attackerOption) {
		return e, nil
	}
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
	return e, err
}

func runTactics(r *rite) (commands.Reply, error) {
	tactics, calledOff := &r.sheet().Tactics, ""
	if r.c.Has(withdrawOption) {
		tactics.Withdraw = sheet.Retreat(r.c.Text(withdrawOption))
	}
	if query := r.c.Text(championOption); strings.EqualFold(query, table.None) {
		tactics.Champion = ""
	} else if query != "" {
		spirit, err := spirits.Find(r.actor, query)
		if err != nil {
			return commands.Reply{}, err
		}
		tactics.Champion = spirit.Name
	}
	if r.c.Flag(cancelOption, false) {
		if err := spirits.CallOff(r.Fight, r.actor, r.c.IsGM()); err != nil {
			return commands.Reply{}, err
		}
		calledOff = "The spirit combat is called off."
	}
	r.Save()
	reply := commands.Whisper(markup.Bold(r.actor.Name), calledOff, describeTactics(*tactics))
	reply.Data = commands.DataOf(*tactics)
	return reply, nil
}

func describeTactics(tactics sheet.Tactics) string {
	text := "Withdraws from spirit combat: " + string(cmp.Or(tactics.Withdraw, sheet.Never))
	if tactics.Champion != "" {
		return commands.Dotted(text, tactics.Champion+" meets attackers first")
	}
	return text
}
