package creation

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/prose"
)

var skillOption = &commands.Option{
	Name: "skill", Description: "The level of the archetype's skills, in place of a power level", Type: commands.Number, Min: 1, Max: 100,
}

var npcCommand = &commands.Command{
	Name: "character npc", Description: "Make a complete NPC, whose figures only GMs see",
	Example: "/character npc archetype:soldier name:Gate Guard skill:18",
	Options: slices.Concat([]*commands.Option{archetypeOption, nameOption, skillOption}, detailOptions),
	Access:  commands.GMs, Mode: commands.Edits, Run: runNPC,
}

func runNPC(c *commands.Context) (commands.Reply, error) {
	level := allowedLevel(c, creation.PowerLevel(c.Text(levelOption)))
	made, luck := creation.Choices{Skill: c.Number(skillOption, level.Skill())}, creation.Luck{}
	if err := readChoices(c, &made); err != nil {
		return commands.Reply{}, err
	}
	if _, err := luck.Draw(c.Homebrew, made.Species, c.Dice); err != nil {
		return commands.Reply{}, err
	}
	draft, err := creation.Build(c.Homebrew, made, luck)
	if err != nil {
		return commands.Reply{}, err
	}
	draft.Sheet.Name = freeName(c, draft.Sheet.Name)
	npc, err := roster.Add(c, draft.Sheet, c.User)
	if err != nil {
		return commands.Reply{}, err
	}
	npc.NPC = true
	roster.Save(c, npc)
	reply := commands.Whisper(prose.Dotted(markup.Bold(npc.Name())+" is ready", "NPC", concept(draft)), roster.Describe(draft.Sheet))
	reply.Data = commands.DataOf(draft.Sheet)
	return roster.WithRevealButton(c, reply, npc), nil
}
