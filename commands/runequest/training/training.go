// Package training is what RuneQuest adds to /checks: training, research and the POW gain roll.
package training

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/training"
	"lawspeaker/rules/table"
)

type act = scene.Act[*sheet.Sheet]

const (
	linkRank  = 60
	powerRank = 71
)

var Families = []*commands.Family{{
	Name: "checks", Commands: []*commands.Command{trainCommand, researchCommand, powerCommand},
	Pages: panel.Pages(page),
	Parts: []commands.Part{panel.Part(panel.More, linkRank, offerStudy), panel.Part(panel.Top, powerRank, offerPower)},
}}

var (
	skillOption = option.Suggested("skill", "The skill; leave it out to see what your own teachers offer",
		dealing.FromSheet(training.Subjects))
	stopOption = option.Flag("stop", "Give up the study that is under way, and its fee")
)

var trainCommand = &commands.Command{
	Name: "checks train", Description: "Pay a teacher, for a sure gain once the time has passed", Example: "/checks train skill:Dodge",
	Options: []*commands.Option{skillOption, roster.Option, stopOption},
	Access:  commands.Players, Mode: commands.Edits, Run: dealing.OfOwned(runTrain),
}

var researchCommand = &commands.Command{
	Name: "checks research", Description: "Study a skill alone: cheaper than a teacher, but it takes an experience roll",
	Example: "/checks research skill:Dodge",
	Options: []*commands.Option{option.Required(option.Suggested(skillOption.Name, "The skill", skillOption.Suggest)), roster.Option},
	Access:  commands.Players, Mode: commands.Edits,
	Run: dealing.OfOwned(func(a *act) (commands.Reply, error) { return begin(a, true) }),
}

type offerData struct {
	Skill  string `json:"skill"`
	Days   int    `json:"days"`
	Lunars int    `json:"lunars"`
}

func runTrain(a *act) (commands.Reply, error) {
	switch {
	case a.Flag(stopOption, false):
		if err := training.Stop(a.Rite); err != nil {
			return commands.Reply{}, err
		}
		return dealing.Report(a), nil
	case a.Has(skillOption):
		return begin(a, false)
	default:
		return a.Forward(commands.ToPage(page.Name, roster.Ref(a.Who.Character)))
	}
}

func begin(a *act, research bool) (commands.Reply, error) {
	skill, err := training.Find(a.Sheet, a.Text(skillOption))
	if err != nil {
		return commands.Reply{}, err
	}
	offer, err := training.Quote(a.Sheet, skill, research)
	if err != nil {
		return commands.Reply{}, err
	}
	if err := training.Begin(a.Rite, offer); err != nil {
		return commands.Reply{}, err
	}
	reply := dealing.Report(a)
	reply.Data = commands.DataOf(offerData{Skill: skill, Days: int(offer.Takes / table.Day), Lunars: offer.Lunars})
	return reply, nil
}
