package creation

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/sheetfile"
)

// NPCs makes a lasting character of any creature.
var NPCs = &commands.Family{
	Name: "character", Commands: []*commands.Command{npcCommand}, Parts: []commands.Part{panel.Part(panel.NPCs, 10, offerNPCs)},
}

var (
	npcKindOption = option.Required(option.Suggested("archetype", "The creature or the people that they are one of",
		commands.Among(func(c *commands.Context) []string { return c.Game.Creatures() })))
	npcNameOption  = option.Label("name", "What they are called")
	npcSkillOption = option.Number("skill", "Their attack and parry, instead of the creature's", 1, table.MaxLevel)
	npcMoreOption  = &commands.Option{Name: "skills", Description: "Any lines of the sheet, as in POW 15, Orate 60", Max: maxTyped}
)

var npcCommand = &commands.Command{
	Name: "character npc", Description: "Make an NPC of any creature, whose figures only GMs see",
	Example: "/character npc archetype:Dark Troll name:Grod skill:65",
	Options: []*commands.Option{npcKindOption, npcNameOption, npcSkillOption, npcMoreOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: runNPC,
}

func runNPC(c *commands.Context) (commands.Reply, error) {
	made, err := c.Game.Recruit(table.Recruit{Kind: c.Text(npcKindOption), Skill: c.Number(npcSkillOption, 0), Rolled: true}, c.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	basics := made.Core()
	basics.Name, err = option.Name(c, npcNameOption, names.Numbered(basics.Name, roster.Names(roster.Enrolled(c))))
	if err != nil {
		return commands.Reply{}, err
	}
	if err := sheetfile.SetAll(made, c.Text(npcMoreOption)); err != nil {
		return commands.Reply{}, err
	}
	if err := table.Tidy(made); err != nil {
		return commands.Reply{}, err
	}
	npc, err := roster.Add(c, made, c.User)
	if err != nil {
		return commands.Reply{}, err
	}
	npc.NPC = true
	roster.Save(c, npc)
	reply := commands.Whisper(prose.Dotted(markup.Bold(npc.Name())+" is ready", "NPC"), roster.Describe(made))
	reply.Data = commands.DataOf(made)
	return roster.WithRevealButton(c, reply, npc), nil
}

func offerNPCs(p *panel.Panel) {
	route := commands.To(npcCommand.Name).Asking(npcNameOption.Name, npcSkillOption.Name, npcMoreOption.Name)
	kinds := commands.ChoicesOf(names.Distinct(p.C.Game.Creatures()))
	p.SpreadMenu(commands.Menu{Prompt: "New NPC", Route: route.Picking(npcKindOption.Name), Choices: kinds})
}
