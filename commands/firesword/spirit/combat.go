package spirit

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const combatName = "spirit combat"

var (
	attackerOption = option.Suggested(anyOption.Name, "Your spirit that attacks in your place; for the GM, any type of spirit",
		anyOption.Suggest)
	withdrawOption = option.OneOf("withdraw", "When to break off instead of pressing an attack home",
		string(sheet.Never), string(sheet.IfPressed), string(sheet.AtOnce))
	secretOption = option.Flag("secret", "As the GM, tell the players nothing").Kept(commands.Secret)
	nowOption    = option.Flag("now", "As the GM, do not wait for the fight's spirit combat phase")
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
	target, err := a.FindOr(targetOption, a.Who)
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
		a.Account, result, err = spirits.Engage(a.Fight, owner, target, e, a.Dice, a.Around()...)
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
	if a.IsGM() && a.Has(attackerOption) && !a.Has(scene.ActorOption) && unknown == nil && !namesOwn(a) {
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

// namesOwn is true if the attacker is given by the very name of one of the actor's spirits, which a type may merely begin with.
func namesOwn(a *act) bool {
	actor, err := a.Scene.Actor()
	return err == nil && slices.ContainsFunc(sheet.Of(actor).Spirits, func(spirit *sheet.Spirit) bool {
		return !strings.HasPrefix(spirit.Name, spirit.Type) && strings.EqualFold(spirit.Name, a.Text(attackerOption))
	})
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

var (
	championOption = option.Suggested("champion", "Your spirit that meets attackers first, or none", ownOption.Suggest)
	cancelOption   = option.Flag("cancel", "Call off the spirit combats that wait in this fight")
)

var tacticsCommand = &commands.Command{
	Name: "spirit tactics", Description: "Choose beforehand how you fight spirit combat", Example: "/spirit tactics withdraw:if pressed",
	Options: []*commands.Option{withdrawOption, championOption, cancelOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Edits, Run: scene.Acting(runTactics),
}

func runTactics(a *act) (commands.Reply, error) {
	tactics, calledOff := &a.Sheet.Tactics, ""
	tactics.Withdraw = cmp.Or(sheet.Retreat(a.Text(withdrawOption)), tactics.Withdraw)
	if query := a.Text(championOption); strings.EqualFold(query, table.None) {
		tactics.Champion = ""
	} else if query != "" {
		spirit, err := spirits.Find(a.Who, query)
		if err != nil {
			return commands.Reply{}, err
		}
		tactics.Champion = spirit.Name
	}
	if a.Flag(cancelOption, false) {
		if err := spirits.CallOff(a.Fight, a.Who, a.IsGM()); err != nil {
			return commands.Reply{}, err
		}
		calledOff = "The spirit combat is called off."
	}
	a.Scene.Save()
	reply := commands.Whisper(markup.Bold(a.Who.Name), calledOff, describeTactics(*tactics))
	reply.Data = commands.DataOf(*tactics)
	return reply, nil
}

func describeTactics(tactics sheet.Tactics) string {
	withdrawal := "Withdraws from spirit combat: " + string(cmp.Or(tactics.Withdraw, sheet.Never))
	return prose.Dotted(withdrawal, prose.Optional("%s meets attackers first", tactics.Champion))
}
