package combat

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	actionOption = &commands.Option{
		Name:        arena.ActionName,
		Description: "Attack and keep a parry, attack or parry twice, repeat or add to a spell, flee, yield, or other",
		Choices: []string{
			string(table.AttackOnce), string(table.AttackTwice), string(table.Defend), string(table.Flee), string(table.Other),
			arena.KeepCasting, arena.CastAndAttack, arena.CastTwice, yieldAction,
		},
	}
	parryOption = &commands.Option{
		Name: "parry", Description: "What to parry with, or dodge", Suggest: arena.SuggestForActor(table.Combat.Parries),
	}
	sayOption = &commands.Option{Name: "say", Description: "A line of narration to go with it", Max: 300}

	orderOptions = slices.Concat([]*commands.Option{arena.TargetOption, actionOption}, mannerOptions,
		[]*commands.Option{parryOption, rankOption, sayOption})
)

var declareCommand = &commands.Command{
	Name: arena.DeclareName, Description: "Say what a combatant or a group does each round, until you change it",
	Example: "/combat declare target:Ork 1",
	Options: append(slices.Clone(orderOptions), scene.ActorOption, arena.FightOption),
	Uses:    arena.Uses,
	Access:  commands.Players, Mode: commands.Plays, Run: commands.With(load, (*encounter).runDeclare),
}

func (e *encounter) runDeclare() (commands.Reply, error) {
	if !slices.ContainsFunc(orderOptions, e.c.Has) {
		return e.offerOrders()
	}
	actors, err := e.ordered()
	if err != nil {
		return commands.Reply{}, err
	}
	actors = preferring(actors, isAble, (*table.Combatant).InPlay)
	switch e.c.Text(actionOption) {
	case arena.KeepCasting:
		return e.keepCasting(actors)
	case arena.CastAndAttack, arena.CastTwice:
		return e.addToSpell(actors)
	case yieldAction:
		return e.yield(actors)
	}
	targets, err := e.declaredTargets()
	if err != nil {
		return commands.Reply{}, err
	}
	awaited := e.AwaitedUsers()
	casters := table.Filter(actors, func(c *table.Combatant) bool { return c.Casting != nil })
	for at, actor := range actors {
		var target *table.Combatant
		if len(targets) > 0 {
			target = targets[at%len(targets)]
		}
		if err := e.declare(actor, target, len(actors) > 1); err != nil {
			return commands.Reply{}, err
		}
	}
	e.Stir()
	orders := e.describeOrders(actors, len(targets))
	if slices.ContainsFunc(casters, func(c *table.Combatant) bool { return c.Casting == nil }) {
		orders += " That takes the place of the spell."
		if actors[0].Order.Action.Attacks() && e.Rules.Features().HasActionBesideSpell != nil {
			orders += " For both, /cast it again and declare " + markup.Code("action:"+arena.CastAndAttack) + "."
		}
	}
	return e.withCall(e.tell(actors, actors, orders, e.overreaches(actors), quoted(e.c.Text(sayOption))), awaited)
}

// ordered is the actors, or someone who obeys a character of the caller's.
func (e *encounter) ordered() ([]*table.Combatant, error) {
	if servant := e.Servant(); servant != nil {
		return []*table.Combatant{servant}, nil
	}
	return e.actors()
}

// declaredTargets is the one target or, if a group or a side is named, those of it whom the rules could pick, to share out.
func (e *encounter) declaredTargets() ([]*table.Combatant, error) {
	if !e.c.Has(arena.TargetOption) {
		return nil, nil
	}
	if up := table.Filter(e.members(e.c.Text(arena.TargetOption)), func(c *table.Combatant) bool { return !c.Down() }); len(up) > 0 {
		return preferring(up, (*table.Combatant).InPlay, func(c *table.Combatant) bool { return !e.IsScreened(c) }), nil
	}
	target, err := e.Target()
	if err == nil && target.Down() {
		return nil, refusal.Newf("%s is already down.", target.Name)
	}
	return []*table.Combatant{target}, err
}

// declare changes only what was given of the standing order. Where a group attacks, whoever has no weapon defends.
func (e *encounter) declare(actor, target *table.Combatant, inGroup bool) (err error) {
	c, order := e.c, actor.Order
	if order.Assumed && !actor.ActsUnasked() {
		// Nobody is held to an attack that the rules chose for a character.
		order = table.Order{}
	}
	if target == actor {
		return refusal.Newf("%s needs someone else to attack.", actor.Name)
	}
	if target != nil {
		order.Target, actor.Picked = target.ID, 0
		if !order.Action.Attacks() {
			order.Action = table.AttackOnce
		}
	}
	if order.Action == table.Flee && c.Has(actionOption) {
		// How they withdrew is no part of the next order.
		order.Modifiers = nil
	}
	if order.Manner, err = e.Manner(order.Manner); err != nil {
		return err
	}
	byDefault := table.Defend
	if slices.ContainsFunc(mannerOptions, c.Has) {
		byDefault = table.AttackOnce
	}
	order.Action = cmp.Or(e.chosenAction(), order.Action, byDefault)
	if inGroup && order.Action.Attacks() && e.isUnarmed(actor) {
		order.Action, order.Target = table.Defend, 0
	}
	order.Parry = cmp.Or(c.Text(parryOption), order.Parry)
	if c.Has(sayOption) || c.Has(actionOption) || target != nil {
		order.Words = c.Text(sayOption)
	}
	commands.SetIfGiven(c, rankOption, &actor.Back, c.Text(rankOption) == backRank)
	if target != nil || c.Has(actionOption) {
		actor.Casting, order.Spell, actor.Morale = nil, nil, ""
	}
	actor.Ready = true
	return e.Rules.Declare(e.Fight, actor, order)
}

func (e *encounter) chosenAction() table.Action {
	if e.c.Text(actionOption) == arena.CastAndAttack {
		return table.AttackOnce
	}
	return table.Action(e.c.Text(actionOption))
}

func (e *encounter) isUnarmed(who *table.Combatant) bool {
	bareHanded := e.Rules.Features().BareHanded
	return len(e.Rules.Weapons(who)) == 0 || (bareHanded != nil && bareHanded(who))
}

var readyCommand = &commands.Command{
	Name: arena.ReadyName, Description: "Let this round go on with your standing orders",
	Example: "/combat ready say:I hold the line", Options: []*commands.Option{sayOption, arena.FightOption, arena.StepOption},
	Access: commands.Players, Mode: commands.Plays, Run: commands.With(load, (*encounter).runReady),
}

func (e *encounter) runReady() (commands.Reply, error) {
	own := table.Filter(e.Combatants, func(c *table.Combatant) bool { return e.RollsFor(c) && !c.ActsUnasked() && isAble(c) })
	waiting := table.Filter(own, func(c *table.Combatant) bool { return !c.Ready })
	switch {
	case len(own) == 0:
		return commands.Reply{}, refusal.Newf("You have nobody standing in this fight. Use /combat join.")
	case len(waiting) == 0 && !e.c.Has(sayOption):
		return commands.Reply{}, refusal.Newf("You are already ready for round %d.", e.Round)
	}
	awaited := e.AwaitedUsers()
	var lines []string
	for _, each := range own {
		each.Ready = true
		if each.Order.Undecided() && !e.Unattended(each) {
			each.Order.Action, each.Order.Assumed = table.Defend, false
		}
		lines = append(lines, markup.Bold(each.Name)+" is ready to "+cmp.Or(e.describeDeed(each), "fight")+".")
	}
	e.Stir()
	reply := e.tell(own, own, commands.Lines(lines...), quoted(e.c.Text(sayOption)))
	e.CallOn(&reply, awaited)
	return reply, nil
}
