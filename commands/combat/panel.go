package combat

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	ordersPage = "orders"

	turnRank   = 10
	ordersRank = 40
)

var playerPages = panel.Pages(panel.Page{Name: ordersPage, Under: panel.Top, Draw: drawOrders})

var playerParts = []commands.Part{
	panel.Part(panel.Top, turnRank, inFight(addTurn)), panel.Part(panel.Top, ordersRank, inFight(addOrders)),
}

func inFight(add func(*encounter, *panel.Panel)) func(*panel.Panel) {
	return func(p *panel.Panel) {
		if p.Scene.Fighting() && p.CanAct() {
			add(encounterOf(p), p)
		}
	}
}

// addTurn says what the table waits for, and what the character is about to do.
func addTurn(e *encounter, p *panel.Panel) {
	who := p.Who
	if !who.InFight() {
		join := commands.Button{Label: "Join", Route: e.Route(joinName, p.Ref()), Main: true}
		p.Card.Accent = commands.Waiting
		p.Say(fmt.Sprintf("A fight is on, in round %d.", e.Round), p.C.Allowed(join)...)
		return
	}
	wait := e.Waiting()
	news, buttons := wait.String(), []commands.Button(nil)
	if wait.Awaits(who) {
		p.Card.Accent, news = commands.Waiting, "The table waits for you."
		if who.Order.Undecided() {
			news += " Say what you do: it stands until you change it."
		}
		if e.Settings.PlayByPost && e.Phase == table.DeclarePhase && e.RollsFor(who) && !who.ActsUnasked() {
			buttons = append(buttons, commands.Button{Label: "Ready", Route: e.Route(arena.ReadyName, e.ThisStep())})
		}
	}
	p.Say(prose.Dotted(markup.Bold(e.heading()), news), buttons...)
	switch {
	case !isAble(who):
		p.Card.Accent = commands.Bad
		p.Say(prose.If(!who.Down(), markup.Clean(who.Name+" is "+who.State.Unable(who)+".")))
	case who.Casting != nil || who.Order.Spell != nil:
		e.addSpell(p)
	case who.Order.Action.Attacks() && !who.Order.Undecided():
		e.addStrike(p)
	case !who.Order.Undecided():
		p.Say("Your order: " + e.describeOrder(who.Order) + ".")
	}
}

func (e *encounter) addSpell(p *panel.Panel) {
	who := p.Who
	spell := cmp.Or(who.Casting, who.Order.Spell)
	targets := table.Filter(e.Visible(), func(target *table.Combatant) bool { return slices.Contains(spell.Targets, target.ID) })
	order := "Your order: cast " + markup.Clean(spell.Spell+table.AimedAt(who, targets))
	if who.Order.Spell != nil {
		isPassedOver := who.Casting == nil && e.Phase == table.DeclarePhase
		p.Say(order + ", each round." + prose.If(isPassedOver, " In this one it is still up, or cannot be cast."))
		return
	}
	p.Say(order+".", e.KeepCastingButton(who))
}

// addStrike offers the declared blow, until it has been struck.
func (e *encounter) addStrike(p *panel.Panel) {
	who, declared := p.Who, p.Who.Order.Target
	target := e.TargetOf(who)
	if target == nil || target.Hidden {
		return
	}
	outlook := e.outlook(who, target, who.Order.Weapon)
	order := "Your order: " + e.describeOrder(who.Order)
	if outlook.Struck >= who.Order.Action.Blows() {
		p.Say(prose.Dotted(order, "struck this round"))
		return
	}
	args := []commands.Arg{e.ThisStep(), p.Ref()}
	if target.ID != declared {
		args = append(args, arena.TargetOption.Is(scene.Ref(target)))
	}
	var buttons []commands.Button
	if outlook.Allowed {
		buttons = append(buttons, commands.Button{Label: "Attack", Route: e.Route(arena.AttackName, args...), Main: true})
	}
	p.Say(prose.Dotted(order, chanceToStrike(outlook)), buttons...)
	p.Card.SmallPrint = "A chance is that of your own roll, before the foe's size, magic or parry."
}

// addOrders has the orders that are given most, and leads to the rest.
func addOrders(e *encounter, p *panel.Panel) {
	who := p.Who
	if !who.InFight() || !e.takesOrders(who) {
		return
	}
	menu := e.orderMenu(who, p.Ref())
	foes := prose.Each(table.OnSide(e.Visible(), who.Side.Other()), scene.Ref)
	menu.Choices = table.Filter(menu.Choices, func(choice commands.Choice) bool { return slices.Contains(foes, choice.Value) })
	menu.Choices = menu.Choices[:min(len(menu.Choices), commands.MaxChoices)]
	p.AddMenu(menu)
	if who.Order.Action != table.Defend || who.Casting != nil || who.Order.Spell != nil {
		p.Offer(commands.Button{Label: "Defend", Route: e.Route(arena.DeclareName, p.Ref(), actionOption.Is(string(table.Defend)))})
	}
	p.Offer(p.Open("Orders", ordersPage))
}

// takesOrders reports whether a combatant can be given an order now.
func (e *encounter) takesOrders(who *table.Combatant) bool {
	return isAble(who) && (!e.Settings.Strict || e.Phase == table.DeclarePhase)
}

func drawOrders(p *panel.Panel) error {
	e := encounterOf(p)
	if !e.Fighting() {
		return errNoFight
	}
	if err := e.CheckFighter(p.Who); err != nil {
		return err
	}
	orders := e.ordersFor([]*table.Combatant{p.Who}, p.Ref())
	p.Say(commands.Lines(orders.Text, prose.Optional("Now: %s.", e.describeDeed(p.Who))))
	if !e.takesOrders(p.Who) {
		p.Say("They cannot be changed just now.")
		return nil
	}
	p.Menus = orders.Menus
	// A trial loads and saves the whole fight, so the first attack is tried before all the rest.
	if e.Settings.Strict || (len(e.Rules.Weapons(p.Who)) == 0 && !p.C.Allows(orders.Buttons[0].Route)) {
		orders.Buttons = p.C.Allowed(orders.Buttons...)
	}
	p.Offer(orders.Buttons...)
	other := e.Route(arena.DeclareName, p.Ref(), actionOption.Is(string(table.Other)))
	p.Offer(
		commands.Button{Label: "Something else", Route: other.Asking(sayOption.Name)},
		commands.Button{Label: "Fine-tune", Route: e.Route(arena.DeclareName, p.Ref()).Asking(fineOptions()...)},
	)
	if p.IsCaster() {
		p.Offer(p.Open("Cast", panel.Cast))
	}
	return nil
}

// fineOptions are those of an order that no button gives.
func fineOptions() []string {
	return []string{attempt.ModifierOption.Name, arena.RangeOption.Name, arena.LocationOption.Name, sayOption.Name}
}

// outlook is for a blow in the manner of the attacker's order.
func (e *encounter) outlook(attacker, defender *table.Combatant, weapon string) table.Outlook {
	strike := table.Strike{Attacker: attacker, Defender: defender, Manner: attacker.Order.Manner}
	strike.Weapon = prose.If(slices.Contains(e.Rules.Weapons(attacker), weapon), weapon)
	return e.Rules.Outlook(e.Fight, strike)
}

func chanceToStrike(outlook table.Outlook) string {
	return prose.Optional("%s to hit", panel.Chance(outlook.Attack))
}
