package quest

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/rules/firesword/quests"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	sceneName   = "quest scene"
	normalPlane = "normal"
)

var (
	planeOption  = option.OneOf("plane", "Legendary, on d30, unless you say", "legendary", normalPlane)
	tollOption   = option.Number("fame", "The awarded fame that it takes to enter: 1, or none on a vision quest", 0, 100)
	lesserOption = option.Person("lesser", "Instead of a new scene: a foe who is not its true opposition, and is fought on d20")
	climaxOption = option.Flag("climax", "It is the final challenge")
)

var sceneCommand = &commands.Command{
	Name: sceneName, Description: "End any scene and begin the next; this channel's rolls follow its plane",
	Example: "/quest scene name:The Clashing Rocks",
	Options: options(nameOption, planeOption, tollOption, climaxOption, lesserOption), Access: commands.GMs, Mode: commands.Plays,
	Run: commands.Once(stepOption, questing(runScene)),
}

func runScene(v venture) (commands.Reply, error) {
	if !v.a.Has(lesserOption) {
		return v.begin(v.a.Flag(climaxOption, false))
	}
	foe, err := v.a.Scene.Find(v.a.Text(lesserOption))
	if err != nil {
		return commands.Reply{}, err
	}
	v.a.Announce("Blows and spells between %s and anyone are on d20, for this episode.", foe.Name)
	lesser := table.Effect{Name: "Lesser foe", Modifiers: quests.OffPlane, Until: table.Expiry{Episode: true}}
	return v.done(foe.Effects().Add(lesser))
}

func (v venture) begin(climax bool) (commands.Reply, error) {
	next := quests.Scene{Name: v.a.Text(nameOption), Legendary: v.a.Text(planeOption) != normalPlane}
	if next.Legendary && !v.Vision {
		next.Toll = 1
	}
	next.Toll = v.a.Number(tollOption, next.Toll)
	if err := v.Begin(v.a.Rite, v.party(), next, climax); err != nil {
		return commands.Reply{}, err
	}
	v.a.SetLegendary(next.Legendary)
	v.a.Conclude("%s: %s", v.Name, v.describeScene())
	if next.Legendary {
		v.a.Say("Rolls in this channel are on d30. For one on d20 add difficulty:normal, or name a foe in /quest scene as lesser.")
	} else {
		v.a.Say("Rolls in this channel are on d20. A meeting with rival questers is always a legendary scene.")
	}
	if len(v.entry()) > 0 {
		v.a.Say("Entering takes %d awarded fame, and spends a point of will. "+
			"Until then a quester stays on d20, but against the scene's own foes.", next.Toll)
	}
	if next.Legendary && v.Vision {
		v.a.AskGM("Fights here are spirit combat, and talk takes the spirits' Language and Custom with the usual persuasion (p. 38).")
	}
	return v.done(nil, v.controls()...)
}

func (v venture) describeScene() string {
	title, plane := fmt.Sprint("scene ", v.Scene.Number), "normal"
	if v.Stage == quests.Climax {
		title = "the climax"
	}
	switch {
	case v.Scene.Legendary && v.Vision:
		plane = "spirit"
	case v.Scene.Legendary:
		plane = "legendary"
	}
	return title + prose.Optional(", %s", v.Scene.Name) + ", on the " + plane + " plane"
}

func (v venture) entry() []commands.Button {
	if !v.Scene.Legendary || v.Scene.Toll == 0 {
		return nil
	}
	return []commands.Button{v.timely("Enter", willName, useOption.Is(string(quests.Enter)))}
}
