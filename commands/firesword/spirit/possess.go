package spirit

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	seenOption     = &commands.Option{Name: "seen", Description: "Let the players know of it", Type: commands.Flag}
	appeasedOption = &commands.Option{Name: "appeased", Description: "It leaves for sacrifices, which cost its host a check", Type: commands.Flag}
	rematchOption  = &commands.Option{Name: "rematch", Description: "It leaves only if its host now beats it in spirit combat", Type: commands.Flag}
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
			return possessorNames(host)
		}),
	}
)

var possessCommand = &commands.Command{
	Name: "spirit possess", Description: "Put a spirit into someone without a fight", Example: "/spirit possess target:Priscus spirit:passion form:love",
	Options: []*commands.Option{victimOption, kindOption, powerOption, sizeOption, formOption, messageOption, nameOption, skillsOption, seenOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: inScene(runPossess),
}

var expelCommand = &commands.Command{
	Name: "spirit expel", Description: "End a possession", Example: "/spirit expel target:Priscus",
	Options: []*commands.Option{victimOption, insideOption, appeasedOption, rematchOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: inScene(runExpel),
}

func runPossess(r *rite) (commands.Reply, error) {
	host, err := r.target()
	if err != nil {
		return commands.Reply{}, err
	}
	p, err := stranger(r.c)
	if err != nil {
		return commands.Reply{}, err
	}
	p.Known = r.c.Flag(seenOption, false)
	return r.report(spirits.Possess(r.Fight, host, p, r.c.Dice))
}

func possessorNames(host *table.Combatant) []string {
	return prose.Each(sheet.Of(host).Possessions, func(p *sheet.Possession) string { return p.Name })
}

func runExpel(r *rite) (commands.Reply, error) {
	host, err := r.target()
	if err != nil {
		return commands.Reply{}, err
	}
	p, inside := sheet.Of(host).Strongest(""), possessorNames(host)
	if p == nil {
		return commands.Reply{}, refusal.Newf("No spirit possesses %s.", host.Name)
	}
	if r.c.Has(insideOption) {
		name, err := names.Match("possessor", r.c.Text(insideOption), names.Distinct(inside))
		if err != nil {
			return commands.Reply{}, err
		}
		p = sheet.Of(host).Possessions[slices.Index(inside, name)]
	}
	if r.c.Flag(rematchOption, false) {
		return r.report(spirits.Rematch(r.Fight, host, p, r.c.Dice), nil)
	}
	var price table.Account
	if r.c.Flag(appeasedOption, false) && host.Character != nil {
		p.Known = true
		price.Figured(host, banking.Charge(r.c, host.Character, 1, "sacrifices to "+p.Name), "")
	}
	return r.report(append(spirits.Expel(r.Fight, host, p), price...), nil)
}
