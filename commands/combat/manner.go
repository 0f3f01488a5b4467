package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/roll"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	usualRange   = "usual"
	locationName = "location"
)

// These say at whom and how a blow is struck, in an order or at once.
var (
	targetOption = &commands.Option{
		Name: "target", Description: "Whom to attack",
		Suggest: suggestFrom(func(e *encounter) []string {
			actor, err := e.actor()
			if err != nil || !e.Fighting() {
				return e.Known()
			}
			return table.NamesOf(e.targets(actor))
		}),
	}
	weaponOption = &commands.Option{Name: "weapon", Description: "With what, if not the weapon in hand", Suggest: suggestForActor(table.Combat.Weapons)}
	rangeOption  = &commands.Option{
		Name: "range", Description: "A missile's range, where the GM has given no distance",
		Choices: []string{string(table.PointBlank), usualRange, string(table.LongRange)},
	}
	sweepOption    = &commands.Option{Name: "sweep", Description: "Spread a special or better over every foe engaged, one level lower", Type: commands.Flag}
	locationOption = &commands.Option{
		Name: locationName, Description: "RuneQuest: where a critical hit lands, instead of ignoring armor; or none",
		Suggest: suggestFrom(func(e *encounter) []string { return e.locations(e.Blank()) }),
	}

	mannerOptions = []*commands.Option{weaponOption, roll.ModifierOption, rangeOption, sweepOption, locationOption}
)

func suggestForActor(choices func(table.Combat, *table.Combatant) []string) func(*commands.Context, string) []string {
	return commands.Among(func(c *commands.Context) []string {
		rules, fights := c.Game.(table.Combat)
		actor, err := scene.Load(c).Actor()
		if err != nil || !fights {
			return nil
		}
		return choices(rules, actor)
	})
}

// manner changes only what was given of a standing one.
func (e *encounter) manner(standing table.Manner) (table.Manner, error) {
	c := e.c
	modifiers, err := roll.Modifiers(c)
	setIf(c, weaponOption, &standing.Weapon, c.Text(weaponOption))
	setIf(c, roll.ModifierOption, &standing.Modifiers, modifiers)
	setIf(c, rangeOption, &standing.Range, table.Range(c.Text(rangeOption)))
	standing.Sweep = c.Flag(sweepOption, standing.Sweep)
	if setIf(c, locationOption, &standing.Aim, orNone(c.Text(locationOption))); err != nil || !c.Has(locationOption) || standing.Aim == "" {
		return standing, err
	}
	known := e.locations(e.Blank())
	for _, each := range e.Visible() {
		known = append(known, e.locations(each)...)
	}
	standing.Aim, err = names.Match(locationName, standing.Aim, names.Distinct(known))
	return standing, err
}

func (e *encounter) locations(of *table.Combatant) []string {
	if rules, ok := e.rules.(table.Locating); ok {
		return rules.Locations(of)
	}
	return nil
}

// target returns the one that the option names, who must be in the fight if there is one.
func (e *encounter) target() (*table.Combatant, error) {
	target, err := e.Find(e.c.Text(targetOption))
	if err == nil && e.Fighting() && target.ID == 0 {
		return nil, refusal.Newf("%s is not in this fight.", target.Name)
	}
	return target, err
}

// targets lists the others who are up: enemies first, and of those the front rank.
func (e *encounter) targets(actor *table.Combatant) []*table.Combatant {
	up := keep(e.Visible(), func(c *table.Combatant) bool { return c != actor && !c.Down() })
	return slices.Concat(
		keep(up, func(c *table.Combatant) bool { return c.Side != actor.Side && !c.Back }),
		keep(up, func(c *table.Combatant) bool { return c.Side != actor.Side && c.Back }),
		keep(up, func(c *table.Combatant) bool { return c.Side == actor.Side }),
	)
}

func (e *encounter) targetMenu(command string, actor *table.Combatant) commands.Menu {
	menu := commands.Menu{Prompt: "Attack whom?", Route: e.route(command, scene.ActorOption.Is(scene.Ref(actor)), targetOption.Is(""))}
	for _, target := range e.targets(actor) {
		menu.Choices = append(menu.Choices, commands.Choice{
			Label: target.Name, Value: scene.Ref(target), Note: prose.Dotted(append([]string{string(target.Side)}, whereabouts(target)...)...),
		})
	}
	return menu
}
