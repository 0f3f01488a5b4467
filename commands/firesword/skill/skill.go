// Package skill is /skill, the skill table of Fire and Sword and its procedures, and /campaign skill.
package skill

import (
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/procedures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var Families = []*commands.Family{
	{
		Name: "skill", Description: "The skill table, and the skills that take more than one roll",
		Kinds:    []storage.Stored{foraged},
		Commands: []*commands.Command{showCommand, speechCommand, interrogateCommand, forageCommand},
		Parts:    []commands.Part{rollPart},
	},
	{Name: "campaign", Commands: []*commands.Command{ownCommand}},
}

// average stands in for a stranger's characteristic, and so for their native language (p. 26).
const average = 13

var (
	suggestSkill  = commands.AmongShelf(skills.Shelf)
	againstOption = option.Suggested(attempt.AgainstOption.Name, "The skill that they resist with, or its level; none unless you say",
		suggestSkill)
)

type act = scene.Act[*sheet.Sheet]

// A contest is one character's skill, used on someone who may resist it.
type contest struct {
	*act
	actor      procedures.Side
	opposition *procedures.Side
	// other is nil for a stranger, of whom only a level is known.
	other *table.Combatant
	level int
}

// newContest reads the terms of a skill's roll, and whom the option names.
func newContest(a *act, skill string, otherOption *commands.Option) (*contest, error) {
	k, c, who := &contest{act: a, level: average}, a.Context, a.Who
	attempts, err := attempt.Attempts(c, who, skill)
	if err != nil {
		return nil, err
	}
	k.actor = procedures.Side{Who: who, Attempt: attempts[0]}
	if err := k.findOther(otherOption); err != nil {
		return nil, err
	}
	rival, err := attempt.FindOpponent(c, k.other)
	if err != nil {
		return nil, err
	}
	if rival != nil {
		k.opposition = &procedures.Side{Who: rival.Who, Attempt: rival.Attempt(c, k.actor.Ability)}
		if !c.Has(otherOption) {
			k.other = rival.Who
		}
	}
	if k.other != nil && k.other.Name == who.Name {
		return nil, refusal.Newf("%s needs someone else to use %s on.", who.Name, skill)
	}
	return k, nil
}

func (k *contest) findOther(option *commands.Option) (err error) {
	text := k.Text(option)
	if _, notNumber := strconv.Atoi(text); notNumber == nil {
		k.level, err = table.ParseNumber(option.Name, text, table.MaxLevel)
	} else if text != "" {
		k.other, err = k.Scene.Find(text)
		if err == nil {
			k.other = attempt.AsShown(k.Context, k.other)
		}
	}
	return err
}

// otherSide is the roll of a skill or characteristic by the one on whom the skill is used.
func (k *contest) otherSide(name string) procedures.Side {
	ability := table.Ability{Name: name, Level: k.level}
	if k.other != nil {
		ability = k.other.Sheet().Ability(name)
	}
	return procedures.Side{Who: k.other, Attempt: table.Attempt{Ability: ability, Difficulty: k.actor.Difficulty}}
}

type outcomeData struct {
	Level     string `json:"level"`
	Succeeded bool   `json:"succeeded"`
}

func (k *contest) report(level table.Level, account table.Account) commands.Reply {
	k.Add(account)
	reply := k.Report(scene.Open)
	reply.Data = commands.DataOf(outcomeData{Level: level.String(), Succeeded: level >= table.Success})
	return reply
}
