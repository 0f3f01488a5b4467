// Package creation is guided creation: /character new, and NPCs.
package creation

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

var Families = []*commands.Family{
	{Name: "character", Commands: []*commands.Command{newCommand, npcCommand}, Kinds: []storage.Stored{drafts}},
	{Name: "campaign", Commands: []*commands.Command{levelCommand}},
}

func isTaken(c *commands.Context, name string) bool {
	_, taken := names.Exact(name, roster.Names(roster.Enrolled(c)))
	return taken
}

// concept says in a few words what a character is built on.
func concept(draft *creation.Draft) string {
	return prose.Dotted(draft.Sheet.Species, prose.Join(" and ", draft.Primary.Name, draft.Secondary.Name))
}

// freeName numbers a name that the campaign has already.
func freeName(c *commands.Context, wanted string) string {
	wanted, err := names.Tidy("character", wanted)
	if err != nil {
		wanted = "Stranger"
	}
	return names.Numbered(wanted, roster.Names(roster.Enrolled(c)))
}

const (
	finish  = "finish"
	review  = "review"
	abandon = "abandon"
)

var (
	actionOption = option.OneOf("action", "Finish, review or abandon the draft; a name with an archetype finishes it",
		finish, review, abandon)
	serialOption = commands.Carried("draft")
)

var newCommand = &commands.Command{
	Name: roster.NewName, Description: "Make a character, step by step or at once, or go back to your draft",
	Example: "/character new name:Scout archetype:warrior",
	Options: slices.Concat([]*commands.Option{nameOption, archetypeOption}, detailOptions,
		[]*commands.Option{actionOption, serialOption, pageOption}),
	Access: commands.Players, Mode: commands.Edits, Run: runNew,
}

func runNew(c *commands.Context) (commands.Reply, error) {
	c.WithholdSecrets()
	p := drafts.Get(c.Tx, string(c.User))
	action := c.Text(actionOption)
	if action == "" && c.Has(nameOption) && (c.Has(archetypeOption) || c.Has(benchmarkOption)) {
		action = finish
	}
	switch {
	case c.Has(serialOption) && int64(c.Number(serialOption, 0)) != p.Serial:
		return commands.Reply{}, refusal.Newf("That draft has been finished or abandoned. Use /character new for your next.")
	case p.Serial == 0 && (action == abandon || (action == finish && len(c.Args) == 1)):
		return commands.Reply{}, refusal.Newf("You have no draft to %s. Start one with /character new.", action)
	case action == abandon:
		drafts.Save(c.Tx, string(c.User), &progress{Luck: p.Luck})
		return commands.Whisper("Your draft is abandoned. Its dice stand for your next one.").
			With(commands.Button{Label: "New character", Route: commands.To(roster.NewName)}), nil
	case p.Serial == 0:
		p.begin(c)
	}
	draft, cleared, err := p.revise(c)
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
	note := prose.Optional("No longer fitting, and back to the default: %s.", strings.Join(cleared, ", "))
	if action == finish {
		return p.finish(c, draft, note)
	}
	drafts.Save(c.Tx, string(c.User), p)
	return card{c: c, progress: p, draft: draft}.show(note), nil
}

var skillOption = option.Number("skill", "The level of the archetype's skills, in place of a power level", 1, 100)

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
