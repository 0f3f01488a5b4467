package spirit

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	seenOption     = option.Flag("seen", "Let the players know of it")
	appeasedOption = option.Flag("appeased", "It leaves for sacrifices, which cost its host a check")
	rematchOption  = option.Flag("rematch", "It leaves only if its host now beats it in spirit combat")
	insideOption   = &commands.Option{
		Name: anyOption.Name, Description: "Which possessor, if not the strongest",
		Suggest: commands.Among(func(c *commands.Context) []string {
			if !c.IsGM() {
				return nil
			}
			host, err := scene.Load(c).Find(c.Text(victimOption))
			if err != nil {
				return nil
			}
			return possessorNames(sheet.Of(host).Possessions)
		}),
	}
)

var possessCommand = &commands.Command{
	Name: "spirit possess", Description: "Put a spirit into someone without a fight",
	Example: "/spirit possess target:Priscus spirit:passion form:love",
	Options: []*commands.Option{
		victimOption, kindOption, powerOption, sizeOption, formOption, messageOption, nameOption, skillsOption, seenOption,
	},
	Access: commands.GMs, Mode: commands.Plays, Run: onHost(runPossess),
}

var expelCommand = &commands.Command{
	Name: "spirit expel", Description: "End a possession", Example: "/spirit expel target:Priscus",
	Options: []*commands.Option{victimOption, insideOption, appeasedOption, rematchOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: onHost(runExpel),
}

// onHost makes the handler of what the GM does to the target, with no actor.
func onHost(run func(*act, *table.Combatant) (table.Account, error)) commands.Handler {
	return func(c *commands.Context) (reply commands.Reply, err error) {
		a := scene.NewAct[*sheet.Sheet](c)
		host, err := a.FindOr(targetOption, a.Who)
		if err != nil {
			return reply, err
		}
		a.Account, err = run(a, host)
		if err != nil {
			return reply, err
		}
		return report(a, scene.Open), nil
	}
}

func runPossess(a *act, host *table.Combatant) (table.Account, error) {
	p, err := stranger(a.Context)
	if err != nil {
		return nil, err
	}
	p.Known = a.Flag(seenOption, false)
	return spirits.Possess(a.Fight, host, p, a.Dice)
}

func possessorNames(inside []*sheet.Possession) []string {
	return prose.Each(inside, func(p *sheet.Possession) string { return p.Name })
}

func runExpel(a *act, host *table.Combatant) (table.Account, error) {
	p, inside := sheet.Of(host).Strongest(""), possessorNames(sheet.Of(host).Possessions)
	if p == nil {
		return nil, refusal.Newf("No spirit possesses %s.", host.Name)
	}
	if a.Has(insideOption) {
		name, err := names.Match("possessor", a.Text(insideOption), names.Distinct(inside))
		if err != nil {
			return nil, err
		}
		p = sheet.Of(host).Possessions[slices.Index(inside, name)]
	}
	if a.Flag(rematchOption, false) {
		return spirits.Rematch(a.Fight, host, p, a.Dice), nil
	}
	var price table.Account
	if a.Flag(appeasedOption, false) && host.Character != nil {
		p.Known = true
		price.Figured(host, banking.Charge(a.Context, host.Character, 1, "sacrifices to "+p.Name), "")
	}
	return append(spirits.Expel(a.Fight, host, p), price...), nil
}
