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

const maxFigures = 300

var (
	creatureOption = &commands.Option{
		Name: "creature", Description: "A creature, or an archetype such as soldier", Required: true,
		Suggest: suggestFrom(func(e *encounter) []string { return e.Rules.Creatures() }),
	}
	countOption = &commands.Option{Name: "count", Description: "How many", Type: commands.Number, Min: 1, Max: table.MaxCombatants}
	nameOption  = &commands.Option{Name: "name", Description: "A name of its own, which makes it harder to drop", Max: names.MaxLength}
	skillOption = &commands.Option{
		Name: "skill", Description: "Its attack and parry, instead of the book's", Type: commands.Number, Min: 1, Max: table.MaxLevel,
	}
	armsOption = &commands.Option{
		Name: "weapon", Description: "The weapon in its hand; in RuneQuest with its figures, as in Maul 2d8 SR 1 AP 16", Max: maxFigures,
	}
	armorOption  = &commands.Option{Name: "armor", Description: "What it wears: none, light, medium, heavy, iron medium, or points"}
	shieldOption = &commands.Option{
		Name: "shield", Description: "Its shield: none, small, medium or large; in RuneQuest, its armor points",
	}
	sizeOption     = &commands.Option{Name: "size", Description: "Its size class, from tiny to colossal; in RuneQuest, its SIZ"}
	featuresOption = &commands.Option{Name: "features", Description: "Demonic features: their names, or how many to roll"}
	figuresOption  = &commands.Option{
		Name: "figures", Description: "Any lines of its sheet, as in STR 16, POW 12, Dodge 30", Max: maxFigures,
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
	return e.introduce(first)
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

func (e *encounter) recruit() error {
	c, count := e.c, e.c.Number(countOption, 1)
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
		if err := sheetfile.SetAll(sheet, c.Text(figuresOption)); err != nil {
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
