package combat

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/sheetfile"
)

// These are lengths of text.
const (
	maxFigures = 300
	maxCount   = 30
)

var (
	creatureOption = &commands.Option{
		Name: "creature", Description: "A creature, or an archetype such as soldier", Required: true,
		Suggest: suggestFrom(func(e *encounter) []string { return e.Rules.Creatures() }),
	}
	countOption = &commands.Option{Name: "count", Description: "How many: a number, or dice such as 1d4+1", Max: maxCount}
	nameOption  = &commands.Option{Name: "name", Description: "A name of its own, which makes it harder to drop", Max: names.MaxLength}
	skillOption = &commands.Option{
		Name: "skill", Description: "Its attack and parry, instead of the book's", Type: commands.Number, Min: 1, Max: table.MaxLevel,
	}
	armsOption = &commands.Option{
		Name: "weapon", Description: "The weapon in its hand; in RuneQuest by name or figures, as in Maul 2d8 SR 1 AP 16", Max: maxFigures,
	}
	armorOption  = &commands.Option{Name: "armor", Description: "What it wears: none, light, medium, heavy, iron medium, or points"}
	shieldOption = &commands.Option{
		Name: "shield", Description: "Its shield: none, small, medium or large; in RuneQuest, its armor points",
	}
	sizeOption     = &commands.Option{Name: "size", Description: "Its size class, from tiny to colossal; in RuneQuest, its SIZ"}
	featuresOption = &commands.Option{Name: "features", Description: "Demonic or chaotic features: their names, or how many to roll"}
	figuresOption  = &commands.Option{
		Name: "figures", Description: "Any lines of its sheet, as in STR 16, POW 3d6, Dodge 30", Max: maxFigures,
	}
	rolledOption    = &commands.Option{Name: "rolled", Description: "Roll its ranges instead of averaging them", Type: commands.Flag}
	hitPointsOption = &commands.Option{
		Name: "hit_points", Description: "Its hit points: an elemental's, or anyone's in RuneQuest", Type: commands.Number, Min: 1,
		Max: 100_000,
	}
)

var addCommand = &commands.Command{
	Name: "combat add", Description: "Bring creatures into the fight, or put them in a saved encounter",
	Example: "/combat add creature:dwarf count:3",
	Options: slices.Concat(
		[]*commands.Option{creatureOption, countOption},
		// A name of its own keeps from the table what kind of creature it is.
		commands.AllKept(commands.Secret, nameOption, skillOption, armsOption, armorOption, shieldOption, sizeOption, featuresOption),
		[]*commands.Option{rolledOption},
		commands.AllKept(commands.Secret, hitPointsOption, figuresOption),
		[]*commands.Option{commands.NewOption}, placings, []*commands.Option{encounterOption},
	),
	Uses:   arena.Uses,
	Access: commands.GMs, Mode: commands.Plays, Run: runAdd,
}

func runAdd(c *commands.Context) (commands.Reply, error) {
	if c.Has(encounterOption) {
		return commands.With(open, (*encounter).addToSaved)(c)
	}
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	first := len(e.Combatants)
	if err := e.recruit(); err != nil {
		return commands.Reply{}, err
	}
	reply, err := e.introduce(first)
	if err != nil {
		return commands.Reply{}, err
	}
	return e.addForGM(reply, briefOn(e.Combatants[first:]))
}

// introduce welcomes creatures, and calls on the players if these are the first foes in sight.
func (e *encounter) introduce(first int) (commands.Reply, error) {
	var called []table.UserID
	if len(table.OnSide(table.InSight(e.Combatants[:first]), table.Foes)) > 0 {
		called = e.AwaitedUsers()
	}
	reply, err := e.welcome(first)
	if err == nil && !reply.Private {
		e.CallOn(&reply, called)
	}
	return reply, err
}

// countOf rolls the option of that name. It refuses dice that could give more than a fight holds.
func countOf(c *commands.Context) (int, error) {
	notation := cmp.Or(c.Text(countOption), "1")
	var vetting table.Vetting
	vetting.Dice(countOption.Name, notation)
	if most := table.Highest(notation); len(vetting.Faults) > 0 || most < 1 || most > table.MaxCombatants {
		return 0, refusal.Newf("count must be a whole number from 1 to %d, or dice such as 1d4+1, not \"%s\".",
			table.MaxCombatants, notation)
	}
	count, err := table.Sum(notation, c.Dice)
	// Dice such as 1d4-1 still bring one.
	return max(1, count), err
}

func (e *encounter) recruit() error {
	c := e.c
	count, err := countOf(c)
	if err != nil {
		return err
	}
	for range count {
		sheet, err := e.Rules.Recruit(table.Recruit{
			Kind: c.Text(creatureOption), Skill: c.Number(skillOption, 0), HitPoints: c.Number(hitPointsOption, 0),
			Weapon: c.Text(armsOption), Armor: c.Text(armorOption), Shield: c.Text(shieldOption), Size: c.Text(sizeOption),
			Features: c.Text(featuresOption), Rolled: c.Flag(rolledOption, false), New: c.MeansNew(),
		}, c.Dice)
		if errors.Is(err, names.ErrUnknown) && strings.ContainsAny(c.Text(creatureOption), "0123456789") {
			return refusal.Newf("%v A number goes in count, as in /combat add ork count:3.", err)
		} else if err != nil {
			return err
		}
		if err := sheetfile.RollAll(sheet, c.Text(figuresOption), c.Dice); err != nil {
			return err
		}
		creature := e.Blank()
		if creature.Name, err = names.Tidy("creature", cmp.Or(c.Text(nameOption), sheet.Core().Name)); err != nil {
			return err
		}
		creature.Side, creature.Named, creature.Own = table.Foes, c.Has(nameOption), sheet
		if count > 1 {
			creature.Group = creature.Name
		}
		if err := e.admit(creature, count > 1); err != nil {
			return err
		}
		sheet.Core().Name = creature.Name
	}
	return nil
}
