package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// offerOrders is a private panel of all that a combatant can be told to do. With several to choose from, it asks whom first.
func (e *encounter) offerOrders() (commands.Reply, error) {
	own := table.Filter(e.Controlled(), func(c *table.Combatant) bool { return e.RollsFor(c) && isAble(c) })
	if len(own) > 1 && !e.c.Has(scene.ActorOption) {
		return e.offerActors(own), nil
	}
	actors, err := e.actors()
	if len(own) == 1 && !e.c.Has(scene.ActorOption) {
		actors, err = own, nil
	}
	if err != nil {
		return commands.Reply{}, err
	}
	actor := actors[0]
	if !e.c.IsGM() && len(actors) == 1 {
		return e.c.Forward(commands.ToPage(ordersPage, panel.RefOf(actor)))
	}
	who := scene.ActorOption.Is(scene.Ref(actor))
	if len(actors) > 1 && actor.Group != "" {
		who.Value += withGroup
		actors = e.members(who.Value)
	} else {
		actors = actors[:1]
	}
	return e.ordersFor(actors, who), nil
}

// ordersFor has the controls of some combatants' orders. Who is the arg that names them.
func (e *encounter) ordersFor(actors []*table.Combatant, who commands.Arg) commands.Reply {
	actor := actors[0]
	reply := commands.Whisper("Orders for " + markup.Bold(arena.Names(actors)) + ". They stand until you change them.")
	reply.AddMenu(e.orderMenu(actor, who))
	weapons := e.menuOf("Change weapon", who, arena.WeaponOption, e.Rules.Weapons(actor))
	if targets := e.Targets(actor); len(targets) > 0 {
		for at, weapon := range weapons.Choices {
			weapons.Choices[at].Note = chanceToStrike(e.outlook(actor, targets[0], weapon.Value))
		}
	}
	reply.AddMenu(weapons)
	if parries := e.Rules.Parries(actor); len(parries) > 1 {
		reply.AddMenu(e.menuOf("Change parry", who, parryOption, parries))
	}
	button := func(label string, arg commands.Arg) commands.Button {
		return commands.Button{Label: label, Route: e.Route(arena.DeclareName, who, arg)}
	}
	rank, sweep := button("Back rank", rankOption.Is(backRank)), button("Sweep", arena.SweepOption.IsSet())
	if actor.Back {
		rank = button("Front rank", rankOption.Is("front"))
	}
	if actor.Order.Sweep {
		sweep = button("Do not sweep", arena.SweepOption.Is("false"))
	}
	action := func(label string, action table.Action) commands.Button {
		return button(label, actionOption.Is(string(action)))
	}
	reply = reply.With(action("Attack once", table.AttackOnce), action("Attack twice", table.AttackTwice),
		action("Defend", table.Defend), action("Flee", table.Flee), action("Yield", yieldAction), rank)
	if arena.Uses(e.Rules, arena.SweepOption.Name) {
		reply = reply.With(sweep)
	}
	return reply
}

// orderMenu offers the targets that an actor can be told to attack.
func (e *encounter) orderMenu(actor *table.Combatant, who commands.Arg) commands.Menu {
	menu := e.targetMenu(arena.DeclareName, actor, who)
	switch {
	case len(e.Rules.Weapons(actor)) == 0:
		menu.Choices = nil
	case e.Settings.Strict && slices.ContainsFunc(e.Visible(), e.IsScreened):
		return e.c.AllowedChoices(menu)
	}
	return menu
}

// targetMenu offers an actor's targets to a command, which is given who as its actor.
func (e *encounter) targetMenu(command string, actor *table.Combatant, who commands.Arg) commands.Menu {
	menu := commands.Menu{Prompt: "Attack whom?", Route: e.Route(command, who, arena.TargetOption.Is(""))}
	// The chance depends on no more of a target than where they are.
	chances := map[string]string{}
	for _, target := range e.Targets(actor) {
		where := prose.Dotted(string(target.Side), whereabouts(target))
		if _, known := chances[where]; !known {
			chances[where] = chanceToStrike(e.outlook(actor, target, actor.Order.Weapon))
		}
		note := prose.Dotted(chances[where], where)
		menu.Choices = append(menu.Choices, commands.Choice{Label: target.Name, Value: scene.Ref(target), Note: note})
	}
	return menu
}

func (e *encounter) menuOf(prompt string, who commands.Arg, option *commands.Option, values []string) commands.Menu {
	return commands.Menu{Prompt: prompt, Route: e.Route(arena.DeclareName, who, option.Is("")), Choices: commands.ChoicesOf(values)}
}

func (e *encounter) offerActors(own []*table.Combatant) commands.Reply {
	var groups, singles []commands.Choice
	met := map[string]bool{"": true}
	for _, each := range own {
		if !met[each.Group] {
			met[each.Group] = true
			groups = append(groups, commands.Choice{Label: "All of " + each.Group, Value: scene.Ref(each) + withGroup})
		}
		singles = append(singles, commands.Choice{Label: each.Name, Value: scene.Ref(each), Note: e.describeOrder(each.Order)})
	}
	reply := commands.Whisper("Whose orders?")
	route := e.Route(arena.DeclareName, scene.ActorOption.Is(""))
	reply.AddMenu(commands.Menu{Prompt: "Who", Route: route, Choices: append(groups, singles...)})
	return reply
}
