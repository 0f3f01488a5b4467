package creation

import (
	"cmp"
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/refusal"
)

const levelName = "campaign level"

var levelOption = option.OneOf("level", "The power level: archetype skills start at 14, 16 or 18",
	string(creation.Low), string(creation.Middle), string(creation.High))

var levelCommand = &commands.Command{
	Name: levelName, Description: "See or, as the GM, set how skilled new characters are",
	Example: "/campaign level level:high", Options: []*commands.Option{levelOption},
	Access: commands.Players, Mode: commands.Edits, Run: runLevel,
}

type levelData struct {
	Level creation.PowerLevel `json:"level"`
	Skill int                 `json:"skill"`
}

func campaignLevel(c *commands.Context) creation.PowerLevel {
	return cmp.Or(creation.PowerLevel(roster.PowerLevel(c)), creation.Middle)
}

// allowedLevel is the campaign's, unless the caller wants a lower one or is a GM.
func allowedLevel(c *commands.Context, wanted creation.PowerLevel) creation.PowerLevel {
	if level := campaignLevel(c); wanted == "" || (!c.IsGM() && wanted.Skill() > level.Skill()) {
		return level
	}
	return wanted
}

func runLevel(c *commands.Context) (commands.Reply, error) {
	if c.Has(levelOption) {
		if !c.IsGM() {
			return commands.Reply{}, refusal.Newf("Only a GM of %s can set its power level.", c.Campaign.Name)
		}
		records.PowerLevel.Save(c.Tx, records.Only, new(c.Text(levelOption)))
	}
	level := campaignLevel(c)
	reply := commands.Sayf("New characters start at the %s power level: archetype skills at %d.", markup.Bold(string(level)), level.Skill())
	reply.Private, reply.Data = !c.Has(levelOption), commands.DataOf(levelData{Level: level, Skill: level.Skill()})
	if reply.Private && c.IsGM() {
		for _, other := range creation.PowerLevels {
			label := fmt.Sprintf("Start at %d", other.Skill())
			reply = reply.With(commands.Button{Label: label, Route: commands.To(levelName, levelOption.Is(string(other)))})
		}
	}
	return reply, nil
}
