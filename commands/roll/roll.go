// Package roll is /roll, and how other commands read modifiers.
package roll

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/session"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var (
	whatOption = &commands.Option{
		Name: "what", Description: "Dice, a skill, a characteristic, or a number as a skill level",
		Required: true, Max: 1000, Suggest: suggestWhat,
	}
	difficultyOption = &commands.Option{
		Name: "difficulty", Description: "The die: easy d10, normal d20 or heroic d30",
		Choices: []string{string(table.Easy), string(table.Normal), string(table.Heroic)},
	}
	bonusOption      = &commands.Option{Name: "bonus", Description: "A bonus to the die and to overcome, such as +1/+5"}
	againstOption    = &commands.Option{Name: "against", Description: "An opposing skill level, or a character and their skill", Suggest: suggestOpponent}
	resistanceOption = &commands.Option{Name: "resistance", Description: "A resistance to overcome", Type: commands.Number, Max: table.MaxLevel}
	timesOption      = &commands.Option{Name: "times", Description: "Roll it several times", Type: commands.Number, Min: 1, Max: dice.MaxRepeats}
	secretOption     = &commands.Option{
		Name: "secret", Description: "Who may see it: me alone, the gm and me, or blind for the GM alone",
		Choices: []string{"me", "gm", "blind"},
	}
	rolledOption = &commands.Option{Name: "rolled", Description: "The faces of real dice, in order"}
	noteOption   = &commands.Option{Name: "note", Description: "What the roll is for"}
)

// Family is /roll.
var Family = commands.Single(&commands.Command{
	Name: "roll", Description: "Roll dice or a skill", Example: "/roll what:2d6+3",
	Options: []*commands.Option{
		whatOption, ModifierOption, difficultyOption, bonusOption, againstOption, resistanceOption,
		character.Option, timesOption, secretOption, rolledOption, noteOption,
	},
	Mode: commands.Rolls, Run: run,
})

// A throw is one use of /roll, being worked out.
type throw struct {
	c *commands.Context
	subject
	modifiers table.Modifiers
	// known is who may see the result, with the caller as its owner.
	known table.Audience
	// entered holds the faces of real dice, if any.
	entered *dice.Script
	sitting *session.Sitting
}

// A result is a line for each roll. Full is the same with a foe's figures, if there are any.
type result struct {
	lines, full []string
	data        commands.Data
}

func run(c *commands.Context) (commands.Reply, error) {
	t, err := prepare(c)
	if err != nil {
		return commands.Reply{}, err
	}
	t.takePart()
	roll := t.rollSkill
	if t.dice != nil {
		roll = t.rollDice
	}
	outcome, err := roll()
	if t.entered != nil && t.entered.Err() != nil {
		return commands.Reply{}, refusal.Newf("%v List every die in rolled, in order, as in rolled:17 13.", t.entered.Err())
	}
	if err != nil {
		return commands.Reply{}, err
	}
	return t.reply(outcome), nil
}

func prepare(c *commands.Context) (t *throw, err error) {
	t = &throw{c: c}
	if t.known, err = audience(c); err != nil {
		return nil, err
	}
	if t.subject, err = identify(c); err != nil {
		return nil, err
	}
	if t.modifiers, err = Modifiers(c); err != nil || !c.Has(rolledOption) {
		return t, err
	}
	if c.Campaign != nil && !c.IsGM() && !c.Campaign.Settings.RealDice {
		return nil, refusal.Newf("Only the GM enters real dice here. They can allow it with /campaign settings real_dice:true.")
	}
	faces, err := dice.ParseFaces(c.Text(rolledOption))
	t.entered = dice.NewScript(faces, nil)
	return t, refusal.Of(err)
}

func (t *throw) source() dice.Source {
	if t.entered != nil {
		return t.entered
	}
	return t.c.Dice
}

func (t *throw) session() *session.Sitting {
	if t.sitting == nil {
		t.sitting = session.Load(t.c)
	}
	return t.sitting
}

// takePart notes who acted. Bare dice show that a player is at an open session, but never open one.
func (t *throw) takePart() {
	c := t.c
	if c.Campaign == nil || (t.actor == nil && c.IsGM()) {
		return
	}
	switch sitting := t.session(); {
	case t.actor == nil && sitting.Current != nil:
		if active := character.Active(c); active != nil {
			sitting.Attend(active)
		}
	case t.actor != nil && (t.known == table.Everyone || t.actor.Owner == c.User):
		c.Marks |= storage.InCharacter
		sitting.Act(t.actor)
	}
}

// remarks are what follows the result: the reason for the roll, and how its dice came.
func (t *throw) remarks() string {
	byHand := ""
	if t.entered != nil {
		byHand = "entered by hand"
		if left := t.entered.Left(); len(left) > 0 {
			byHand += ", " + strings.Trim(fmt.Sprint(left), "[]") + " not needed"
		}
	}
	return commands.Dotted(markup.Headline(t.comment, 200), t.c.Text(noteOption), byHand)
}

func (t *throw) text(lines []string) string {
	if len(lines) == 1 {
		return commands.Dotted(lines[0], t.remarks())
	}
	return commands.Lines(commands.Lines(lines...), t.remarks())
}

func suggestWhat(c *commands.Context, typed string) []string {
	// Offering a skill for what is already dice would get it picked by accident.
	if _, err := dice.Parse(typed, nil); err == nil {
		return []string{typed}
	}
	return commands.Among(character.Abilities)(c, typed)
}
