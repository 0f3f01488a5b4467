package spirit

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const returnName = "spirit return"

var (
	skillOption = &commands.Option{
		Name: "skill", Description: "The shamanic skill", Required: true,
		Suggest: commands.Among(func(c *commands.Context) []string { return spirits.ShamanicSkills(c.Homebrew) }),
	}
	taughtOption = &commands.Option{Name: "taught", Description: "As the GM: a shaman teaches it, so no roll is needed", Type: commands.Flag}
)

var discorporateCommand = &commands.Command{
	Name: "spirit discorporate", Description: "Leave your body for the spirit plane", Example: "/spirit discorporate",
	Options: []*commands.Option{whoOption, attempt.ModifierOption},
	Access:  commands.Players, Mode: commands.Rolls,
	Run: acting(func(r *rite) (commands.Reply, error) {
		reply, err := r.reportDeed(spirits.Discorporate(r.Fight, r.actor, r.modifiers, r.c.Dice))
		if spirits.IsDiscorporate(r.actor) {
			reply = reply.With(r.button("Return to the body", returnName))
		}
		return reply, err
	}),
}

var channelCommand = &commands.Command{
	Name: "spirit channel", Description: "Let a spirit possess you for the episode; once a day", Example: "/spirit channel spirit:ancestor",
	Options: []*commands.Option{ownOption, attempt.ModifierOption, whoOption},
	Access:  commands.Players, Mode: commands.Rolls,
	Run: withSpirit(func(r *rite, spirit *sheet.Spirit) (commands.Reply, error) {
		reply, err := r.reportDeed(spirits.Channel(r.Fight, r.actor, spirit, r.modifiers, r.c.Dice))
		if spirits.Channels(r.sheet(), spirit) {
			reply = reply.With(r.button("Stop channeling", returnName))
		}
		return reply, err
	}),
}

var returnCommand = &commands.Command{
	Name: returnName, Description: "Come back to your body, from the spirit plane or from channeling", Example: "/spirit return",
	Options: []*commands.Option{whoOption}, Access: commands.Players, Mode: commands.Plays,
	Run: acting(func(r *rite) (commands.Reply, error) { return r.reportAside(spirits.Return(r.actor)) }),
}

var sightCommand = &commands.Command{
	Name: "spirit sight", Description: "Look at someone with Second Sight, Soul Sight or Healer's Sight", Example: "/spirit sight target:Priscus",
	Options: []*commands.Option{targetOption, attempt.ModifierOption, whoOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: onTarget(spirits.Look),
}

var dreamCommand = &commands.Command{
	Name: "spirit dream", Description: "Interpret someone's dream, which can free them of a spirit", Example: "/spirit dream target:Priscus",
	Options: []*commands.Option{targetOption, attempt.ModifierOption, whoOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: onTarget(spirits.Interpret),
}

var resistCommand = &commands.Command{
	Name: "spirit resist", Description: "Try to act against a passion that possesses you", Example: "/spirit resist",
	Options: []*commands.Option{whoOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: acting(func(r *rite) (commands.Reply, error) {
		return r.report(spirits.Defy(r.Fight, r.actor, r.c.IsGM(), r.c.Dice))
	}),
}

var learnCommand = &commands.Command{
	Name: "spirit learn", Description: "Spend a week learning a shamanic skill", Example: "/spirit learn skill:Second Sight",
	Options: []*commands.Option{skillOption, taughtOption, whoOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(runLearn),
}

// A rule is one that someone turns on a target.
type rule func(f *table.Fight, who, target *table.Combatant, modifiers table.Modifiers, source dice.Source) (table.Account, error)

func onTarget(apply rule) commands.Handler {
	return acting(func(r *rite) (commands.Reply, error) {
		target, err := r.target()
		if err != nil {
			return commands.Reply{}, err
		}
		account, err := apply(r.Fight, r.actor, target, r.modifiers, r.c.Dice)
		if r.c.IsGM() && (r.actor.Hidden || target.Hidden) {
			account.Conceal()
		}
		return r.report(account, err)
	})
}

func runLearn(r *rite) (commands.Reply, error) {
	taught := r.c.Flag(taughtOption, false)
	if taught && !r.c.IsGM() {
		return commands.Reply{}, refusal.Newf("Whether a shaman will teach %s is for the GM to say (p. 38).", r.actor.Name)
	}
	name, err := names.Match("shamanic skill", r.c.Text(skillOption), spirits.ShamanicSkills(r.c.Homebrew))
	if err != nil {
		return commands.Reply{}, err
	}
	return r.reportAside(spirits.Learn(r.Fight, r.actor, name, taught, r.c.Dice))
}
