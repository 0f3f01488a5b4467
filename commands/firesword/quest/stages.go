package quest

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/quests"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	joinName  = "quest join"
	leaveName = "quest leave"
	nextName  = "quest next"
	vision    = "vision"
)

var (
	nameOption    = &commands.Option{Name: "name", Description: "What it is called", Max: 60}
	kindOption    = option.OneOf("kind", "Legendary, unless it is a journey on the spirit plane", "legendary", vision)
	sponsorOption = &commands.Option{
		Name: "sponsor", Description: "The deity or spirit that calls", Max: 60,
		Suggest: commands.AmongShelf(cults.Shelf),
	}
	stageOption = option.OneOf("stage", "Which stage, if not the next", table.WordsOf(quests.Stages[1:]...)...)
)

// advice is what each stage asks of the table.
var advice = map[quests.Stage]string{
	quests.Call:        "Each character may answer it or turn away. To go is to give up every office, and the pay of every title.",
	quests.Decision:    "Each character decides. To go is to give up every office, and the pay of every title.",
	quests.Sacrifice:   "The sponsor helps only as far as it has had sacrifices: /quest sacrifice. The GM may add a point of infamy.",
	quests.Preparation: "Gather support and a crew. The GM names the sponsor's help with /quest boon.",
	quests.Conclusion:  "The GM hands out what the quest has earned with /quest end.",
}

var startCommand = &commands.Command{
	Name: "quest start", Description: "Sound the call of a quest in this channel",
	Example: "/quest start name:The Golden Fleece sponsor:Vijeta",
	Options: []*commands.Option{nameOption, kindOption, sponsorOption}, Access: commands.GMs, Mode: commands.Plays, Run: runStart,
}

var questRation = table.Ration{Each: 4, Crowded: quests.MaxQuesters / 2, Full: quests.MaxQuesters - 2}

var joinCommand = &commands.Command{
	Name: joinName, Description: "Answer the call", Example: "/quest join", Options: options(scene.ActorOption),
	Access: commands.Players, Mode: commands.Plays,
	Run: acting(func(v venture, who *table.Combatant) (commands.Reply, error) {
		if v.Stage == quests.Conclusion {
			return commands.Reply{}, refusal.Newf("The quest has reached its conclusion, and it is too late to join.")
		}
		if v.Part(who.CharacterID) == nil && !scene.HasPlace(v.a.Context, questRation, v.party()) {
			return commands.Reply{}, refusal.Newf("The other places are kept for other players. Ask the GM to bring %s in.", who.Name)
		}
		return v.done(v.Join(v.a.Rite, who))
	}),
}

var leaveCommand = &commands.Command{
	Name: leaveName, Description: "Refuse the call, or walk away from the quest", Example: "/quest leave",
	Options: options(scene.ActorOption), Access: commands.Players, Mode: commands.Plays,
	Run: acting(func(v venture, who *table.Combatant) (commands.Reply, error) {
		v.Decline(v.a.Rite, who)
		return v.done(nil)
	}),
}

var nextCommand = &commands.Command{
	Name: nextName, Description: "Move the quest on to its next stage", Example: "/quest next",
	Options: options(stageOption), Access: commands.GMs, Mode: commands.Plays, Run: commands.Once(stepOption, questing(runNext)),
}

func runStart(c *commands.Context) (commands.Reply, error) {
	v, found := open(c)
	if found {
		return commands.Reply{}, refusal.Newf("%s is under way here. End it with /quest end, or start the new one in another channel.",
			v.Name)
	}
	cult, _ := cults.Shelf.Get(c.Homebrew, c.Text(sponsorOption))
	*v.Quest = quests.Quest{
		Number: c.Tx.NextNumber(), Name: cmp.Or(c.Text(nameOption), "The quest"), Stage: quests.Call,
		Sponsor: cmp.Or(cult.Worships(), c.Text(sponsorOption)), Vision: c.Text(kindOption) == vision,
	}
	v.a.Announce("%s: the call%s", v.Name, prose.Optional(" of %s", v.Sponsor))
	v.a.Say("%s", advice[quests.Call])
	if !v.Vision {
		v.a.AskGM("The call reaches only those whom one of the sponsor's faithful knows, and as a rule picks the famous and the skilled. " +
			"A deity's quest should serve its worshippers. Those who are called may ask others along.")
	}
	sitting.Highlight(c, table.QuestTold, v.Name+" began"+prose.Optional(", at the call of %s", v.Sponsor))
	return v.done(nil, v.controls()...)
}

func runNext(v venture) (commands.Reply, error) {
	to := cmp.Or(quests.Stage(v.a.Text(stageOption)), v.Stage.Next())
	if (to == quests.Scenes || to == quests.Climax) && v.Stage.Before(to) {
		return v.begin(to == quests.Climax)
	}
	v.a.Announce("%s: the %s", v.Name, to)
	if err := v.Advance(v.a.Rite, v.party(), to); err != nil {
		return commands.Reply{}, err
	}
	v.a.Say("%s", advice[to])
	v.leavePlane()
	return v.done(nil, v.controls()...)
}

// controls are the likely next steps of the stage.
func (v venture) controls() []commands.Button {
	next := func(stage quests.Stage) commands.Button {
		return v.timely("GM: the "+string(stage), nextName, stageOption.Is(string(stage)))
	}
	switch v.Stage {
	case quests.Call, quests.Decision:
		return []commands.Button{v.timely("Answer the call", joinName), v.timely("Turn away", leaveName), next(quests.Sacrifice)}
	case quests.Sacrifice:
		return []commands.Button{next(quests.Preparation)}
	case quests.Preparation:
		return []commands.Button{v.timely("GM: first scene", sceneName)}
	case quests.Scenes:
		return append(v.entry(), v.timely("GM: next scene", sceneName), next(quests.Climax))
	default:
		return append(v.entry(), v.endings()...)
	}
}
