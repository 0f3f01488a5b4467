package combat

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/scene"
	"lawspeaker/commands/session"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const declareName = "combat declare"

var (
	targetOption = &commands.Option{
		Name: "target", Description: "Whom to attack",
		Suggest: suggestFrom(func(e *encounter) []string {
			actor, err := e.actor()
			if err != nil {
				return e.Names()
			}
			return table.NamesOf(e.targets(actor))
		}),
	}
	actionOption = &commands.Option{
		Name: "action", Description: "Attack and keep one action to parry, attack with both, or parry with both",
		Choices: []string{string(table.AttackOnce), string(table.AttackTwice), string(table.Defend)},
	}
	weaponOption = &commands.Option{
		Name: "weapon", Description: "With what, if not the weapon in hand",
		Suggest: suggestFrom(func(e *encounter) []string {
			actor, err := e.actor()
			if err != nil {
				return nil
			}
			return e.rules.Weapons(actor)
		}),
	}
)

var declareCommand = &commands.Command{
	Name: declareName, Description: "Say what a combatant does each round, until you change it", Example: "/combat declare target:Ork 1",
	Options: []*commands.Option{targetOption, actionOption, weaponOption, actorOption, fightOption},
	Access:  commands.Players, Mode: commands.Plays, Run: runDeclare,
}

func (e *encounter) declareButton() commands.Button {
	return commands.Button{Label: "Declare", Route: e.route(declareName)}
}

func runDeclare(c *commands.Context) (commands.Reply, error) {
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	actor, err := e.actor()
	if err != nil {
		return commands.Reply{}, err
	}
	if !c.Has(targetOption) && !c.Has(actionOption) && !c.Has(weaponOption) {
		return e.offerOrders(actor), nil
	}
	order, err := e.readOrder(actor)
	if err != nil {
		return commands.Reply{}, err
	}
	awaited := e.awaitedUsers()
	if err := e.rules.Declare(e.Fight, actor, order); err != nil {
		return commands.Reply{}, err
	}
	sitting := session.Load(c)
	takePart(sitting, actor)
	e.Save()
	reply := commands.Say(fmt.Sprintf("%s will %s.", markup.Bold(actor.Name), e.describeOrder(actor.Order)), sitting.Notice)
	e.callOn(&reply, awaited)
	return reply, nil
}

// readOrder changes only what was given of the standing order.
func (e *encounter) readOrder(actor *table.Combatant) (table.Order, error) {
	c := e.c
	order := table.Order{Action: table.Action(c.Text(actionOption)), Target: actor.Order.Target, Weapon: c.Text(weaponOption)}
	if order.Action == "" && !c.Has(targetOption) {
		order.Action = actor.Order.Action
	}
	order.Action = cmp.Or(order.Action, table.AttackOnce)
	if !c.Has(targetOption) {
		return order, nil
	}
	target, err := e.Find(c.Text(targetOption))
	switch {
	case err != nil:
		return order, err
	case target == actor:
		return order, refusal.Newf("%s needs someone else to attack.", actor.Name)
	case target.Down():
		return order, refusal.Newf("%s is already down.", target.Name)
	}
	order.Target = target.ID
	return order, nil
}

func (e *encounter) describeOrder(order table.Order) string {
	if order.Action == table.Defend {
		return "defend"
	}
	target := "the first enemy standing"
	if declared := e.Combatant(order.Target); declared != nil && !declared.Down() {
		target = declared.Name
	}
	text := "attack " + target
	if order.Action == table.AttackTwice {
		text += " twice"
	}
	if order.Weapon != "" {
		text += " (" + order.Weapon + ")"
	}
	return text
}

// targets lists the others who are up, enemies first.
func (e *encounter) targets(actor *table.Combatant) []*table.Combatant {
	friends := slices.DeleteFunc(slices.Clone(e.Combatants), func(c *table.Combatant) bool { return c == actor || c.Down() || c.Side != actor.Side })
	return append(e.Enemies(actor.Side), friends...)
}

func (e *encounter) targetMenu(command string, actor *table.Combatant) commands.Menu {
	menu := commands.Menu{Prompt: "Attack whom?", Route: e.route(command, actorOption.Is(scene.Ref(actor)), targetOption.Is(""))}
	for _, target := range e.targets(actor) {
		menu.Choices = append(menu.Choices, commands.Choice{Label: target.Name, Value: scene.Ref(target), Note: string(target.Side)})
	}
	return menu
}

func (e *encounter) offerOrders(actor *table.Combatant) commands.Reply {
	who := actorOption.Is(scene.Ref(actor))
	reply := commands.Whisper("What does " + markup.Bold(actor.Name) + " do? It stands until you change it.")
	reply.AddMenu(e.targetMenu(declareName, actor))
	weapons := commands.Menu{Prompt: "Change weapon", Route: e.route(declareName, who, weaponOption.Is(""))}
	for _, weapon := range e.rules.Weapons(actor) {
		weapons.Choices = append(weapons.Choices, commands.Choice{Label: weapon, Value: weapon})
	}
	reply.AddMenu(weapons)
	return reply.With(
		commands.Button{Label: "Attack twice", Route: e.route(declareName, who, actionOption.Is(string(table.AttackTwice)))},
		commands.Button{Label: "Defend", Route: e.route(declareName, who, actionOption.Is(string(table.Defend)))},
	)
}
