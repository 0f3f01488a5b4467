package arena

import (
	"errors"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The options that only a game with hit locations has.
const (
	locationName = "location"
	aimedName    = "aimed"
)

// These say at whom and how a blow is struck, in an order or at once.
var (
	TargetOption = &commands.Option{
		Name: "target", Description: "Whom to attack",
		Suggest: commands.AmongWith(Open, func(a *Arena) []string {
			actor, err := a.Fighter()
			if err != nil || !a.Fighting() {
				return a.Known()
			}
			return table.NamesOf(a.Targets(actor))
		}),
	}
	WeaponOption = &commands.Option{
		Name: "weapon", Description: "With what, if not the weapon in hand", Suggest: SuggestForActor(table.Combat.Weapons),
	}
	RangeOption = &commands.Option{
		Name: "range", Description: "A missile's range, where the GM has given no distance",
		Choices: []string{string(table.PointBlank), "usual", string(table.LongRange)},
	}
	SweepOption = &commands.Option{
		Name: "sweep", Description: "Spread a special or better over every foe engaged, one level lower", Type: commands.Flag,
	}
	AimedOption = &commands.Option{
		Name: aimedName, Description: "RuneQuest: wait for the last strike rank, at half chance, to hit the location", Type: commands.Flag,
	}
	LocationOption = &commands.Option{
		Name: locationName, Description: "RuneQuest: where an aimed blow lands, or a critical instead of ignoring armor; or none",
		Suggest: commands.AmongWith(Open, func(a *Arena) []string { return a.locations(a.Blank()) }),
	}
)

// SuggestForActor completes from the choices that the rules give the actor, such as their weapons.
func SuggestForActor(choices func(table.Combat, *table.Combatant) []string) func(*commands.Context, string) []string {
	return commands.Among(func(c *commands.Context) []string {
		actor, err := scene.Load(c).Actor()
		if err != nil {
			return nil
		}
		return choices(c.Game, actor)
	})
}

// Manner is a standing order's manner, changed by those of its options that were given.
func (a *Arena) Manner(standing table.Manner) (table.Manner, error) {
	c := a.c
	modifiers, err := attempt.Modifiers(c)
	if err != nil {
		return standing, err
	}
	commands.SetIfGiven(c, WeaponOption, &standing.Weapon, c.Text(WeaponOption))
	commands.SetIfGiven(c, attempt.ModifierOption, &standing.Modifiers, modifiers)
	commands.SetIfGiven(c, RangeOption, &standing.Range, table.Range(c.Text(RangeOption)))
	standing.Sweep = c.Flag(SweepOption, standing.Sweep)
	commands.SetIfGiven(c, LocationOption, &standing.Aim, c.TextOrNone(LocationOption))
	standing.Aimed = c.Flag(AimedOption, standing.Aimed && standing.Aim != "")
	if c.TextOrNone(LocationOption) == "" {
		return standing, nil
	}
	known := a.locations(a.Blank())
	for _, each := range a.Visible() {
		known = append(known, a.locations(each)...)
	}
	standing.Aim, err = names.Match(locationName, standing.Aim, names.Distinct(known))
	return standing, err
}

func (a *Arena) locations(of *table.Combatant) []string {
	if list := a.Rules.Features().Locations; list != nil {
		return list(of)
	}
	return nil
}

// NamedStrike reads who strikes whom. It has no defender if none was named or declared.
// A button assumes the declared one only while the order has a blow left, so that a doubled press strikes no further one.
func (a *Arena) NamedStrike() (strike table.Strike, err error) {
	if strike.Attacker, err = a.Fighter(); err != nil {
		return strike, err
	}
	order := strike.Attacker.Order
	strike.Manner = order.Manner
	if !slices.Contains(a.Rules.Weapons(strike.Attacker), order.Weapon) {
		strike.Weapon = ""
	}
	switch declared := a.Combatant(order.Target); {
	case a.c.Has(TargetOption):
		strike.Defender, err = a.Target()
		if errors.Is(err, names.ErrUnknown) && !a.Fighting() {
			strike.Defender, err = a.passingCreature(err)
		}
	case declared != nil && !declared.Down() && !declared.Hidden && order.Action.Attacks():
		strike.Defender = declared
		if a.c.Has(StepOption) && !a.isStillToStrike(strike) {
			strike.Defender = nil
		}
	}
	return strike, err
}

func (a *Arena) isStillToStrike(declared table.Strike) bool {
	attacker := declared.Attacker
	isFree := attacker.Casting == nil || attacker.Casting.AndAttack
	return isFree && a.Rules.Outlook(a.Fight, declared).Struck < attacker.Order.Action.Blows()
}

// passingCreature is the target of one blow outside a fight. It is not kept.
func (a *Arena) passingCreature(unknown error) (*table.Combatant, error) {
	sheet, err := a.Rules.Recruit(table.Recruit{Kind: a.c.Text(TargetOption)}, a.c.Dice)
	if errors.Is(err, names.ErrUnknown) {
		return nil, unknown
	} else if err != nil {
		return nil, err
	}
	creature := a.Blank()
	creature.Name, creature.Side, creature.Own = sheet.Core().Name, table.Foes, sheet
	return creature, nil
}
