package spirit

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const returnName = "spirit return"

var (
	skillOption = option.Required(option.Suggested("skill", "The shamanic skill",
		commands.Among(func(c *commands.Context) []string { return spirits.ShamanicSkills(c.Homebrew) })))
	taughtOption = option.Flag("taught", "As the GM: a shaman teaches it, so no roll is needed")
)

var discorporateCommand = &commands.Command{
	Name: "spirit discorporate", Description: "Leave your body for the spirit plane", Example: "/spirit discorporate",
	Options: []*commands.Option{scene.ActorOption, attempt.ModifierOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(scene.Personal, runDiscorporate),
}

var channelCommand = &commands.Command{
	Name: "spirit channel", Description: "Let a spirit possess you for the episode; once a day", Example: "/spirit channel spirit:ancestor",
	Options: []*commands.Option{ownOption, attempt.ModifierOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(scene.Personal, withSpirit(runChannel)),
}

var returnCommand = &commands.Command{
	Name: returnName, Description: "Come back to your body, from the spirit plane or from channeling", Example: "/spirit return",
	Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Mode: commands.Plays,
	Run: acting(scene.Personal, func(a *act) (table.Account, error) { return spirits.Return(a.Who) }),
}

var sightCommand = &commands.Command{
	Name: "spirit sight", Description: "Look at someone with Second Sight, Soul Sight or Healer's Sight",
	Example: "/spirit sight target:Priscus",
	Options: []*commands.Option{targetOption, attempt.ModifierOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: onTarget(look, casting.Gazes),
}

var dreamCommand = &commands.Command{
	Name: "spirit dream", Description: "Interpret someone's dream, which can free them of a spirit",
	Example: "/spirit dream target:Priscus",
	Options: []*commands.Option{targetOption, attempt.ModifierOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: onTarget(spirits.Interpret, nil),
}

var resistCommand = &commands.Command{
	Name: "spirit resist", Description: "Try to act against a passion that possesses you", Example: "/spirit resist",
	Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: acting(scene.Open, func(a *act) (table.Account, error) { return spirits.Defy(a.Fight, a.Who, a.IsGM(), a.Dice) }),
}

var learnCommand = &commands.Command{
	Name: "spirit learn", Description: "Spend a week learning a shamanic skill", Example: "/spirit learn skill:Second Sight",
	Options: []*commands.Option{skillOption, taughtOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(scene.Personal, runLearn),
}

// A rule is one that someone turns on a target.
type rule func(f *table.Fight, who, target *table.Combatant, modifiers table.Modifiers, source dice.Source) (table.Account, error)

// onTarget spends an action in a fight if there is a takesAction, and it holds of the actor.
func onTarget(apply rule, takesAction func(*table.Combatant) bool) commands.Handler {
	return acting(scene.Open, func(a *act) (table.Account, error) {
		target, err := a.FindOr(targetOption, a.Who)
		if err != nil {
			return nil, err
		}
		account, err := apply(a.Fight, a.Who, target, a.Modifiers, a.Dice)
		if a.IsGM() && (a.Who.Hidden || target.Hidden) {
			account.KeepSecret()
		}
		if err != nil || takesAction == nil || !takesAction(a.Who) {
			return account, err
		}
		return account, spendAction(a)
	})
}

// look adds what divine sight shows, which takes no Second Sight.
func look(f *table.Fight, seer, target *table.Combatant, modifiers table.Modifiers, source dice.Source) (table.Account, error) {
	if casting.SeesBySpell(seer) && !seer.Sees(target) {
		return nil, refusal.Newf("%s cannot see %s, as the spell needs (pp. 80, 82). /magic defy may reveal them.", seer.Name, target.Name)
	}
	if err := casting.CheckGaze(seer, target, modifiers); err != nil {
		return nil, err
	}
	if casting.IsMasked(target, seer) {
		var account table.Account
		account.Conclude("%s looks at %s", seer.Name, target.Name)
		return append(account, casting.Behold(f, seer, target, source)...), ritual.Able(seer)
	}
	account, err := spirits.Look(f, seer, target, modifiers, source)
	seen := casting.Behold(f, seer, target, source)
	if err != nil && len(seen) > 0 {
		account.Conclude("%s looks at %s", seer.Name, target.Name)
		err = ritual.Able(seer)
	}
	return append(account, seen...), err
}

func runDiscorporate(a *act) (table.Account, error) {
	account, err := spirits.Discorporate(a.Fight, a.Who, a.Modifiers, a.Dice)
	if err != nil {
		return nil, err
	}
	if spirits.IsDiscorporate(a.Who) {
		a.Offer("Return to the body", returnName)
	}
	return account, spendAction(a)
}

func runChannel(a *act, spirit *sheet.Spirit) (table.Account, error) {
	account, err := spirits.Channel(a.Fight, a.Who, spirit, a.Modifiers, a.Dice)
	if err != nil {
		return nil, err
	}
	if spirits.Channels(a.Sheet, spirit) {
		a.Offer("Stop channeling", returnName)
	}
	return account, spendAction(a)
}

func runLearn(a *act) (table.Account, error) {
	taught := a.Flag(taughtOption, false)
	if taught && !a.IsGM() {
		return nil, refusal.Newf("Whether a shaman will teach %s is for the GM to say (p. 38).", a.Who.Name)
	}
	name, err := names.Match("shamanic skill", a.Text(skillOption), spirits.ShamanicSkills(a.Homebrew))
	if err != nil {
		return nil, err
	}
	return spirits.Learn(a.Fight, a.Who, name, taught, a.Dice)
}
