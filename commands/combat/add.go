package combat

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	creatureOption = &commands.Option{
		Name: "creature", Description: "What kind of creature", Required: true,
		Suggest: commands.Among(func(c *commands.Context) []string {
			rules, err := rulesOf(c)
			if err != nil {
				return nil
			}
			return rules.Creatures()
		}),
	}
	countOption = &commands.Option{Name: "count", Description: "How many", Type: commands.Number, Min: 1, Max: table.MaxCombatants}
	nameOption  = &commands.Option{Name: "name", Description: "A name of its own, which makes it harder to drop", Max: names.MaxLength}
	skillOption = &commands.Option{
		Name: "skill", Description: "Its attack and parry, instead of the book's average", Type: commands.Number, Min: 1, Max: table.MaxLevel,
	}
)

var addCommand = &commands.Command{
	Name: "combat add", Description: "Bring creatures into the fight", Example: "/combat add creature:ork count:3",
	Options: []*commands.Option{creatureOption, countOption, nameOption, skillOption, sideOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: runAdd,
}

func runAdd(c *commands.Context) (commands.Reply, error) {
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	kind, err := names.Match("creature", c.Text(creatureOption), e.rules.Creatures())
	if err != nil {
		return commands.Reply{}, err
	}
	name, err := names.Tidy("creature", cmp.Or(c.Text(nameOption), kind))
	if err != nil {
		return commands.Reply{}, err
	}
	first, count := len(e.Combatants), c.Number(countOption, 1)
	for range count {
		err := e.Join(&table.Combatant{
			Name: name, Side: table.Side(cmp.Or(c.Text(sideOption), string(table.Foes))), Named: c.Has(nameOption),
			State: e.rules.NewState(), Own: e.rules.NewCreature(kind, c.Number(skillOption, 0)),
		}, count > 1)
		if err != nil {
			return commands.Reply{}, err
		}
	}
	e.Save()
	reply := commands.Say(e.describeArrival(first))
	e.callOn(&reply, nil)
	return reply, nil
}
