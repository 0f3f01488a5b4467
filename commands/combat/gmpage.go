package combat

import (
	"cmp"
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// GMPanel is the GM's part of /play for starting and running a fight.
var GMPanel = &commands.Family{
	Name:  commands.PlayName,
	Pages: panel.Pages(fightPage, figuresPage, foesPage, preparePage),
	Parts: []commands.Part{
		panel.Part(panel.GM, 10, onPanel((*encounter).addRound)),
		panel.Link(panel.GM, 110, "Fight", panel.Fight),
		panel.Part(panel.Person, 30, onPanel((*encounter).addPlace)),
	},
}

func encounterOf(p *panel.Panel) *encounter { return &encounter{Arena: arena.In(p.C, p.Scene), c: p.C} }

func onPanel(add func(*encounter, *panel.Panel)) func(*panel.Panel) {
	return func(p *panel.Panel) { add(encounterOf(p), p) }
}

// addRound puts a fight at the top of the GM's panel, with what moves it on.
func (e *encounter) addRound(p *panel.Panel) {
	if !e.Fighting() {
		return
	}
	w := e.Waiting()
	buttons := e.steps(p)
	p.Card.Accent = cmp.Or(e.accent(), commands.Waiting)
	p.Card.Add(commands.Section{Heading: prose.Dotted(e.heading(), e.strength()), Text: w.String(), Buttons: buttons})
	own := table.Filter(e.Combatants, func(c *table.Combatant) bool { return e.RollsFor(c) && isAble(c) })
	e.offerFighters(p, "Attack or cast as", panel.Top, own)
}

// steps are the GM's next moves in a fight, likeliest first.
func (e *encounter) steps(p *panel.Panel) (buttons []commands.Button) {
	addFoes := p.Open("Add foes", foesPage.Name)
	joinParty := commands.Button{Label: "Bring in the party", Route: e.Route(joinName, everyoneOption.IsSet())}
	switch {
	case len(table.OnSide(e.Combatants, table.Foes)) == 0:
		return p.C.Allowed(panel.Main(addFoes), joinParty)
	case len(table.OnSide(e.Combatants, table.Party)) == 0:
		return p.C.Allowed(panel.Main(joinParty), addFoes)
	case len(e.Enemies(table.Party)) == 0 || len(e.Enemies(table.Foes)) == 0:
		return []commands.Button{panel.Main(e.EndButton()), addFoes, e.NextButton()}
	}
	buttons = []commands.Button{panel.Main(e.RoundButton()), e.NextButton()}
	isOwn := func(strike table.Strike) bool { return e.RollsFor(strike.Attacker) }
	if slices.ContainsFunc(e.Rules.Due(e.Fight), isOwn) && e.Phase != table.DeclarePhase {
		buttons = append(buttons, e.AttackButton())
	}
	orders := commands.Button{Label: "Orders", Route: e.Route(arena.DeclareName)}
	return append(buttons, p.C.Allowed(orders, addFoes)...)
}

// offerFighters adds a menu that opens a page about one of some combatants, the foes first.
func (e *encounter) offerFighters(p *panel.Panel, prompt, page string, some []*table.Combatant) {
	menu := commands.Menu{Prompt: prompt, Route: p.PageRoute(page).Picking(scene.ActorOption.Name)}
	for _, who := range slices.Concat(table.OnSide(some, table.Foes), table.OnSide(some, table.Party)) {
		doing := e.describeDeed(who)
		if who.Down() {
			doing = "down"
		}
		note := prose.Dotted(string(who.Side), prose.If(who.Hidden, "hidden"), doing)
		menu.Choices = append(menu.Choices, commands.Choice{Label: who.Name, Value: scene.Ref(who), Note: note})
	}
	p.SpreadMenu(menu)
}

var fightPage = panel.Page{Name: panel.Fight, Under: panel.GM, ForGM: true, Draw: func(p *panel.Panel) error {
	if e := encounterOf(p); e.Fighting() {
		e.drawFight(p)
	} else {
		drawPeace(p)
	}
	return nil
}}

var figuresPage = panel.Page{Name: "figures", Under: panel.Fight, ForGM: true, Draw: func(p *panel.Panel) error {
	if !p.Scene.Fighting() {
		return errNoFight
	}
	p.Card = encounterOf(p).board().Card
	return nil
}}

func drawPeace(p *panel.Panel) {
	p.Card.Heading = "Start a fight"
	offerPrepared(p, "Start a prepared fight, with the whole party", partyOption.IsSet())
	if len(p.Menus) == 0 {
		p.Say("No fight is prepared. Start one now and add its foes, or prepare one unseen for later.")
	} else {
		p.Say("Pick a prepared fight, or start one now and add its foes.")
	}
	start := p.Run("Start with the party", startCommand.Name, partyOption.IsSet())
	start.Main = len(p.Menus) == 0
	p.Offer(start, p.Run("Start, and let them join", startCommand.Name), p.Open("Prepare a fight", preparePage.Name))
	if len(p.Menus) > 0 {
		p.Offer(p.Ask("Start with an ambush, or at range", loadName,
			commands.Insist(savedOption.Name), partyOption.Name, arena.SurpriseOption.Name, hiddenOption.Name, distanceOption.Name))
	}
}

// offerPrepared adds a menu of the saved encounters that can be brought out.
func offerPrepared(p *panel.Panel, prompt string, args ...commands.Arg) {
	choices := commands.ChoicesOf(slices.Sorted(slices.Values(arena.SavedNames(p.C))))
	menu := commands.Menu{Prompt: prompt, Route: commands.To(loadName, args...).Picking(savedOption.Name), Choices: choices}
	p.SpreadMenu(p.C.AllowedChoices(menu))
}

func (e *encounter) drawFight(p *panel.Panel) {
	p.Card.Heading = prose.Dotted(e.heading(), e.strength())
	p.Say(e.Waiting().String(), p.Open("Everyone's figures", figuresPage.Name))
	e.offerFighters(p, "Move, change or remove", panel.Person, e.Combatants)
	offerPrepared(p, "Bring in a prepared group")
	p.Offer(p.Open("Add foes", foesPage.Name))
	p.Offer(p.C.Allowed(
		commands.Button{Label: "Bring in the party", Route: e.Route(joinName, everyoneOption.IsSet())},
		p.Run("Forecast", arena.ForecastName),
	)...)
	if len(e.Combatants) > 0 {
		p.Offer(p.Ask("Effect", effectCommand.Name, effectFields...))
	}
	if len(resolutions.Get(e.c.Tx, e.c.Channel).Blows) > 0 {
		p.Offer(p.Ask("Fix a blow", fixCommand.Name))
	}
	if slices.ContainsFunc(e.Combatants, func(c *table.Combatant) bool { return isSavable(c) && !c.Down() }) {
		p.Offer(p.Ask("Save for later", saveCommand.Name))
	}
	end := e.EndButton()
	end.Grave = true
	p.Offer(end, commands.Button{Label: "Pause for a second wave", Route: e.Route(arena.EndName, episodeOption.Is("false"))})
}

var effectFields = []string{commands.Insist(effectOption.Name), attempt.ModifierOption.Name, durationOption.Name, onOption.Name}

// addPlace offers what the GM can do about someone's place in the fight, and their effects.
func (e *encounter) addPlace(p *panel.Panel) {
	who := whoOption.Is(scene.Ref(p.Who))
	// These commands do not name their subject as the page does, so they cannot lead back to it.
	about := func(command string, args ...commands.Arg) commands.Route {
		return commands.To(command, append([]commands.Arg{who}, args...)...).ReturningTo(panel.GM)
	}
	p.Offer(commands.Button{Label: "Effect", Route: about(effectCommand.Name).Asking(effectFields...)})
	p.AddMenu(commands.Menu{
		Prompt: "End an effect", Route: about(effectCommand.Name, endEffectOption.IsSet()).Picking(effectOption.Name),
		Choices: commands.ChoicesOf(names.Distinct(p.Who.Effects().Names())),
	})
	if !p.Who.InFight() {
		p.Offer(p.C.Allowed(
			p.Run("Join the party's side", joinName, arena.SideOption.Is(string(table.Party))),
			p.Run("Join the foes", joinName, arena.SideOption.Is(string(table.Foes))),
		)...)
		return
	}
	p.Say(e.describe(p.Who))
	set := func(label string, option *commands.Option, value bool) commands.Button {
		return commands.Button{Label: label, Route: about(setCommand.Name, option.Is(strconv.FormatBool(value)))}
	}
	fall := set("Drop", downOption, true)
	if p.Who.Down() {
		fall = set("Stand up", downOption, false)
	}
	if isAble(p.Who) {
		p.Offer(commands.Button{Label: "Orders", Route: e.Route(arena.DeclareName, scene.ActorOption.Is(who.Value))})
	}
	if p.Who.Hidden {
		p.Offer(set("Come into sight", hiddenOption, false))
	}
	p.Offer(p.C.Allowed(fall)...)
	e.offerTactics(p, about(setCommand.Name))
	p.Offer(
		commands.Button{Label: "Move or change", Route: about(setCommand.Name).Asking()},
		commands.Button{Label: "Remove from the fight", Route: about(removeCommand.Name), Grave: true},
	)
}
