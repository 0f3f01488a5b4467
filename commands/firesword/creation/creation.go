// Package creation is guided creation: /character new, and NPCs.
package creation

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

var Families = []*commands.Family{
	{Name: "character", Commands: []*commands.Command{newCommand, npcCommand}, Kinds: []storage.Stored{drafts}},
	{Name: "campaign", Commands: []*commands.Command{levelCommand}},
}

// concept says in a few words what a character is built on.
func concept(draft *creation.Draft) string {
	return prose.Dotted(draft.Sheet.Species, prose.Join(" and ", draft.Primary.Name, draft.Secondary.Name))
}

var newCommand = &commands.Command{
	Name: roster.NewName, Description: "Make a character, step by step or at once, or go back to your draft",
	Example: "/character new name:Scout archetype:warrior",
	Options: slices.Concat([]*commands.Option{drafting.NameOption, archetypeOption}, detailOptions,
		[]*commands.Option{drafting.ActionOption, drafting.SerialOption, drafting.PageOption, batchOption}),
	Access: commands.Players, Mode: commands.Edits, Run: runNew,
}

func runNew(c *commands.Context) (commands.Reply, error) {
	c.WithholdSecrets()
	p := drafts.Get(c.Tx, string(c.User))
	action := c.Text(drafting.ActionOption)
	if action == "" && c.Has(drafting.NameOption) && (c.Has(archetypeOption) || c.Has(benchmarkOption)) {
		action = drafting.Finish
	}
	if err := drafting.CheckAction(c, action, p.Serial); err != nil {
		return commands.Reply{}, err
	}
	switch {
	case action == drafting.Abandon:
		drafts.Save(c.Tx, string(c.User), &progress{Luck: p.Luck})
		return drafting.Abandoned("Its dice stand for your next one."), nil
	case p.Serial == 0:
		p.begin(c)
	}
	draft, note, err := p.revise(c)
	if err != nil {
		return commands.Reply{}, err
	}
	draft, err = p.roll(c, draft)
	if refusal.Is(err) {
		return p.keepRoll(c, err)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	if action == drafting.Finish {
		return p.finish(c, draft, note)
	}
	drafts.Save(c.Tx, string(c.User), p)
	return p.card(c, draft).show(note), nil
}

var skillOption = option.Number("skill", "The level of the archetype's skills, in place of a power level", 1, 100)

var npcCommand = &commands.Command{
	Name: "character npc", Description: "Make a complete NPC, whose figures only GMs see",
	Example: "/character npc archetype:soldier name:Gate Guard skill:18",
	Options: slices.Concat([]*commands.Option{archetypeOption, drafting.NameOption, skillOption}, detailOptions),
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
	return drafting.AddNPC(c, draft.Sheet, concept(draft))
}
