package quest

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/quests"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const answerName = "quest answer"

var (
	thingOption  = &commands.Option{Name: "what", Description: "Something of the story, such as a herd or an oath", Max: 60}
	powerOption  = option.Number("power", "Points of Power", 1, 100)
	silverOption = option.Number("silver", "Silver from the war chest", 1, sheet.MaxSilver)
	infamyOption = option.Flag("infamy", "GM: a point of infamy, for duties left behind")
	boonOption   = &commands.Option{Name: "what", Description: "The help, such as seven questions answered", Required: true, Max: 60}
	deedOption   = &commands.Option{Name: "deed", Description: "What they feel that they must do", Required: true}
	obeyOption   = option.Flag("obey", "Yes, unless you say; to refuse fails the quest")
	// A button carries how many compulsions there have been, so that it answers no later one.
	urgeOption = commands.Carried("urge")
)

var sacrificeCommand = &commands.Command{
	Name: "quest sacrifice", Description: "Give something up for the sponsor's help", Example: "/quest sacrifice power:1 silver:200",
	Options: options(thingOption, powerOption, silverOption, infamyOption, scene.ActorOption), Access: commands.Players,
	Mode: commands.Plays, Run: acting(runSacrifice),
}

var boonCommand = &commands.Command{
	Name: "quest boon", Description: "Note the sponsor's help: one boon for each sacrifice",
	Example: "/quest boon what:seven questions answered",
	Options: options(boonOption), Access: commands.GMs, Mode: commands.Plays,
	Run: questing(func(v venture) (commands.Reply, error) { return v.done(v.Grant(v.a.Rite, v.a.Text(boonOption))) }),
}

var compelCommand = &commands.Command{
	Name: "quest compel", Description: "Give a quester an impulse that they must follow",
	Example: "/quest compel deed:spare the serpent character:Priscus",
	Options: options(deedOption, scene.ActorOption), Access: commands.GMs, Mode: commands.Plays, Run: concerning(runCompel),
}

var answerCommand = &commands.Command{
	Name: answerName, Description: "Obey or refuse the quest's compulsion", Example: "/quest answer obey:true",
	Options: options(obeyOption, scene.ActorOption, urgeOption), Access: commands.Players, Mode: commands.Plays,
	Run: commands.Once(urgeOption, acting(runAnswer)),
}

func runSacrifice(v venture, who *table.Combatant) (commands.Reply, error) {
	offering := quests.Offering{Thing: v.a.Text(thingOption), Power: v.a.Number(powerOption, 0), Silver: v.a.Number(silverOption, 0)}
	disgraced, offered := v.a.Flag(infamyOption, false), offering != quests.Offering{}
	var err error
	switch {
	case disgraced && !v.a.IsGM():
		err = refusal.Newf("Only a GM gives infamy.")
	case disgraced:
		err = v.Disgrace(v.a.Rite, who)
	case offering.Power+offering.Silver > 0:
		err = roster.MayPart(v.a.Context, who.Character)
	case !offered:
		err = refusal.Newf("Say what is given up: a thing of the story, power or silver.")
	}
	v.a.Marks |= storage.Final
	if err == nil && offered {
		err = v.Offer(v.a.Rite, who, offering)
	}
	return v.done(err)
}

func runCompel(v venture, who *table.Combatant) (commands.Reply, error) {
	if err := v.Compel(v.a.Rite, who, v.a.Text(deedOption)); err != nil {
		return commands.Reply{}, err
	}
	actor, urge := roster.Ref(who.Character), urgeOption.IsNumber(int64(v.Part(who.CharacterID).Urge))
	return v.done(nil, v.button("Obey", answerName, actor, urge),
		v.button("Refuse, and fail the quest", answerName, actor, urge, obeyOption.Is("false")))
}

func runAnswer(v venture, who *table.Combatant) (commands.Reply, error) {
	if part := v.Part(who.CharacterID); part != nil && v.a.Number(urgeOption, part.Urge) != part.Urge {
		return commands.Reply{}, refusal.Newf("That compulsion has passed. /quest status shows any that holds now.")
	}
	wasLegendary := v.Scene.Legendary
	if err := v.Answer(v.a.Rite, who, v.a.Flag(obeyOption, true)); err != nil || !v.Doomed {
		return v.done(err)
	}
	if wasLegendary {
		v.a.SetLegendary(false)
	}
	return v.done(nil, v.endings()...)
}
