// Package runes is RuneQuest's side of /magic and /item, and /cult: battle and divine magic, but for their casting.
package magic

import (
	"cmp"

	"lawspeaker/rules/runequest/sheet"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Families are the package's commands.
var Families = []*commands.Family{
	family("magic", "Learn, regain, dispel and enchant", showCommand, cultCommand, joinCommand, renounceCommand, learnCommand, grantCommand,
		removeCommand, regainCommand, serviceCommand, interveneCommand, enchantCommand),
	family("item", "Use, give, sell or drop a magic item", itemShowCommand, useCommand, giveCommand, dropCommand, itemGrantCommand),
	family("cult", "RuneQuest: temples, a worshipper's standing, foci, Warding and magical senses",
		templeCommand, defendCommand, standingCommand, focusCommand, trespassCommand, senseCommand),
	{Name: "cult", Kinds: []storage.Stored{temples}},
}

func family(name, description string, all ...*commands.Command) *commands.Family {
	return &commands.Family{Name: name, Description: description, Commands: all}
}

// A rite is one command's business with one character.
type rite struct {
	*sheet.Rite
	c     *commands.Context
	scene *scene.Scene
	magic casting.Rules
}

func begin(c *commands.Context) (*rite, error) {
	game, err := commands.RulesOf[runequest.Game](c)
	if err != nil {
		return nil, err
	}
	s := scene.Load(c)
	who, err := s.Actor()
	if err != nil {
		return nil, err
	}
	r := &rite{Rite: casting.Begin(s.Fight, who, c.Dice), c: c, scene: s, magic: game.Magic()}
	r.ByGM = c.IsGM()
	return r, nil
}

// performing makes a handler that saves and tells a rite. What a foe does is for the GM alone.
func performing(run func(*rite) error) commands.Handler {
	return commands.With(begin, func(r *rite) (commands.Reply, error) {
		if err := run(r); err != nil {
			return commands.Reply{}, err
		}
		var actors []*table.Combatant
		if r.c.Marks&storage.Play != 0 {
			actors = append(actors, r.Who)
		}
		reply := r.scene.ReportOn(r.Who, r.Account, actors...)
		reply.Data = commands.DataOf(outcome{Success: !r.Failed, state: stateOf(r.Sheet)})
		return reply, nil
	})
}

// suggesting completes from what the acting character has.
func suggesting(candidates func(*rite) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(begin, candidates)
}

func number(name, description string, least, most int) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.Number, Min: least, Max: most}
}

var pointsOption = number("points", "How many", 1, spells.MostPoints)

// spell reads an option such as "Bladesharp 4". The points are 0 if none are given.
func (r *rite) spell(option *commands.Option, likely ...spells.Repertoire) (spell spells.Spell, points int, err error) {
	name, points := spells.CutPoints(r.c.Text(option))
	if len(likely) == 0 {
		spell, err = r.magic.Find(r.Who, name)
	} else {
		spell, err = spells.Match(r.Sheet.Homebrew, name, likely...)
	}
	return spell, cmp.Or(r.c.Number(pointsOption, 0), points), err
}
