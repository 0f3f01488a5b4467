package combat

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// yieldAction is the choice of /combat declare that makes its actor a captive.
const yieldAction = "yield"

var tacticOption = &commands.Option{
	Name: "tactic", Description: "How they fight without orders, and how soon they give up", Choices: table.WordsOf(table.Tactics...),
	Secrecy: commands.Secret,
}

// setTactic also hands one of the GM's own back to their tactic, from any order or flight.
func setTactic(who *table.Combatant, tactic table.Tactic) {
	who.Tactic = tactic
	if who.ActsUnasked() {
		who.Order, who.Morale = table.Order{}, ""
	}
}

// checkRetreat asks the game whether each of some who are still fighting may give way.
func (e *encounter) checkRetreat(some ...*table.Combatant) error {
	check := e.Rules.Features().CheckRetreat
	if check == nil {
		return nil
	}
	for _, who := range table.Filter(some, isAble) {
		if err := check(who); err != nil && len(e.Enemies(who.Side)) > 0 {
			return err
		}
	}
	return nil
}

func (e *encounter) yield(actors []*table.Combatant) (commands.Reply, error) {
	awaited := e.AwaitedUsers()
	var account table.Account
	for _, actor := range actors {
		if !isAble(actor) {
			return commands.Reply{}, refusal.Newf("%s is %s, and cannot yield.", actor.Name, actor.State.Unable(actor))
		}
		if err := e.checkRetreat(actor); err != nil {
			return commands.Reply{}, err
		}
		e.Quit(actor, table.Captive)
		if settle := e.Rules.Features().AfterYield; settle != nil {
			account.Add(settle(actor))
		}
	}
	e.Stir()
	news := does(actors, "yield") + ". Nobody attacks a captive unless told to, and any new order takes up the fight again."
	return e.withCall(e.tellAccount(account, actors, actors, news, quoted(e.c.Text(sayOption))), awaited)
}

// preferring narrows a group by each test in turn, unless that would leave nobody: then they are all meant.
func preferring(group []*table.Combatant, tests ...func(*table.Combatant) bool) []*table.Combatant {
	for _, test := range tests {
		if passed := table.Filter(group, test); len(passed) > 0 {
			group = passed
		}
	}
	return group
}

// overreaches says what is out of the ordinary in the targets that some have been given.
func (e *encounter) overreaches(actors []*table.Combatant) string {
	var caveats []string
	for _, actor := range actors {
		if actor.Order.Action.Attacks() && actor.Picked != actor.Order.Target {
			caveats = append(caveats, e.Overreach(actor, e.Combatant(actor.Order.Target)))
		}
	}
	return commands.Lines(names.Distinct(caveats)...)
}

// describeQuitters lists the captives, and those who have fled.
func describeQuitters(some []*table.Combatant) string {
	list := func(label string, morale table.Morale) string {
		quitters := table.Filter(some, func(c *table.Combatant) bool { return c.Morale == morale && !c.Down() && !c.Hidden })
		return prose.Optional(label+": %s", arena.Names(quitters))
	}
	return prose.Dotted(list("Captive", table.Captive), list("Fled", table.Fled))
}

// lootButtons roll what the fight's encounters hold, for the GM to look at and give out.
func (e *encounter) lootButtons() (buttons []commands.Button) {
	for at, haul := range loot.Find(e.c, e.Loot) {
		label := cmp.Or(prose.Optional("More loot %d", at), "Loot")
		buttons = append(buttons, commands.Button{Label: label, Route: commands.To(loot.TableName, loot.HaulOption.IsNumber(haul.Number))})
	}
	return buttons
}

// offerTactics adds a menu of them to the GM's page about one of their own.
func (e *encounter) offerTactics(p *panel.Panel, set commands.Route) {
	if !p.Who.ActsUnasked() || !isAble(p.Who) {
		return
	}
	menu := commands.Menu{Prompt: "Leave them to a tactic", Route: set.Picking(tacticOption.Name)}
	for _, tactic := range table.Tactics {
		menu.Choices = append(menu.Choices, commands.Choice{Label: string(tactic), Value: string(tactic), Note: tacticNotes[tactic]})
	}
	p.AddMenu(menu)
}

var tacticNotes = map[table.Tactic]string{
	table.Steady:     "Gives up with a third of the side left, against two to one",
	table.Cautious:   "Gives up with half of the side left, if outnumbered",
	table.Fierce:     "Attacks twice, never yields, and flees only at the very last",
	table.ToTheDeath: "Never gives up",
}
