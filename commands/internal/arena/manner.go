package arena

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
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
	TargetOption = &commands.Option{
		Name: "target", Description: "Whom to attack",
		Suggest: SuggestFrom(func(e *Arena) []string {
			actor, err := e.Fighter()
			if err != nil || !e.Fighting() {
				return e.Known()
			}
			return table.NamesOf(e.Targets(actor))
		}),
	}
	WeaponOption = &commands.Option{Name: "weapon", Description: "With what, if not the weapon in hand", Suggest: SuggestForActor(table.Combat.Weapons)}
	RangeOption  = &commands.Option{
		Name: "range", Description: "A missile's range, where the GM has given no distance",
		Choices: []string{string(table.PointBlank), usualRange, string(table.LongRange)},
	}
	SweepOption    = &commands.Option{Name: "sweep", Description: "Spread a special or better over every foe engaged, one level lower", Type: commands.Flag}
	LocationOption = &commands.Option{
		Name: locationName, Description: "RuneQuest: where a critical hit lands, instead of ignoring armor; or none",
		Suggest: SuggestFrom(func(e *Arena) []string { return e.locations(e.Blank()) }),
	}
)

func SuggestForActor(choices func(table.Combat, *table.Combatant) []string) func(*commands.Context, string) []string {
	return commands.Among(func(c *commands.Context) []string {
		rules, fights := c.Game.(table.Combat)
		actor, err := scene.Load(c).Actor()
		if err != nil || !fights {
			return nil
		}
		return choices(rules, actor)
	})
}

// Manner changes only what was given of a standing one.
func (e *Arena) Manner(standing table.Manner) (table.Manner, error) {
	c := e.c
	modifiers, err := attempt.Modifiers(c)
	SetIf(c, WeaponOption, &standing.Weapon, c.Text(WeaponOption))
	SetIf(c, attempt.ModifierOption, &standing.Modifiers, modifiers)
	SetIf(c, RangeOption, &standing.Range, table.Range(c.Text(RangeOption)))
	standing.Sweep = c.Flag(SweepOption, standing.Sweep)
	if SetIf(c, LocationOption, &standing.Aim, OrNone(c.Text(LocationOption))); err != nil || !c.Has(LocationOption) || standing.Aim == "" {
		return standing, err
	}
	known := e.locations(e.Blank())
	for _, each := range e.Visible() {
		known = append(known, e.locations(each)...)
	}
	standing.Aim, err = names.Match(locationName, standing.Aim, names.Distinct(known))
	return standing, err
}

func (e *Arena) locations(of *table.Combatant) []string {
	if rules, ok := e.Rules.(table.Locating); ok {
		return rules.Locations(of)
	}
	return nil
}

// Target returns the one that the option names, who must be in the fight if there is one.
func (e *Arena) Target() (*table.Combatant, error) {
	target, err := e.Find(e.c.Text(TargetOption))
	if err == nil && e.Fighting() && target.ID == 0 {
		return nil, refusal.Newf("%s is not in this fight.", target.Name)
	}
	return target, err
}

// Targets lists the others who are up: enemies first, and of those the front rank.
func (e *Arena) Targets(actor *table.Combatant) []*table.Combatant {
	up := Keep(e.Visible(), func(c *table.Combatant) bool { return c != actor && !c.Down() })
	return slices.Concat(
		Keep(up, func(c *table.Combatant) bool { return c.Side != actor.Side && !c.Back }),
		Keep(up, func(c *table.Combatant) bool { return c.Side != actor.Side && c.Back }),
		Keep(up, func(c *table.Combatant) bool { return c.Side == actor.Side }),
	)
}
