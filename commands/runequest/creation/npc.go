package creation

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const highestSkill = 200

var skillOption = option.Number("skill", "The level of the best skill of their trade; the others move as far", 1, highestSkill)

var npcCommand = &commands.Command{
	Name: "character npc", Description: "Make a complete NPC, whose figures only GMs see",
	Example: "/character npc occupation:warrior name:Gate Guard skill:60",
	Options: slices.Concat([]*commands.Option{occupationOption, drafting.NameOption, skillOption}, detailOptions),
	Access:  commands.GMs, Mode: commands.Edits, Run: runNPC,
}

func runNPC(c *commands.Context) (commands.Reply, error) {
	if isCreature(c) {
		return makeCreature(c)
	}
	var made creation.Choices
	if err := choices.Read(c, &made); err != nil {
		return commands.Reply{}, err
	}
	draft, err := creation.Build(c.Homebrew, made, creation.Terms{ByGM: true, NPC: true, Skill: c.Number(skillOption, 0)})
	if err != nil {
		return commands.Reply{}, err
	}
	reply, err := addNPC(c, draft.Sheet, basisOf(draft))
	// The sheet knows only the species, and not its variant.
	if draft.Species.Species != "" {
		reply.Text = commands.Lines(reply.Text, lore(draft.Species.Notes))
	}
	return reply, err
}

// isCreature reports whether the command names a species that has no culture, and gives it no trade or faith.
func isCreature(c *commands.Context) bool {
	kind, err := creatures.Shelf.Match(c.Homebrew, "species", cmp.Or(c.Text(speciesOption), creatures.Human))
	return err == nil && !creation.IsPlayable(c.Homebrew, kind) && !slices.ContainsFunc(guiding, c.Has)
}

// makeCreature makes a lasting character of what /combat add would bring.
func makeCreature(c *commands.Context) (commands.Reply, error) {
	made, err := c.Game.Recruit(table.Recruit{Kind: c.Text(speciesOption), Skill: c.Number(skillOption, 0), Rolled: true}, c.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	s := made.(*sheet.Sheet)
	s.Name = cmp.Or(c.Text(drafting.NameOption), s.Name)
	if err := writeTyped(c, s); err != nil {
		return commands.Reply{}, err
	}
	if err := table.Tidy(s); err != nil {
		return commands.Reply{}, err
	}
	return addNPC(c, s, s.Species)
}

// addNPC briefs the GM as /combat add does.
func addNPC(c *commands.Context, s *sheet.Sheet, concept string) (commands.Reply, error) {
	reply, err := drafting.AddNPC(c, s, concept)
	reply.Text = commands.Lines(reply.Text, lore(s.Briefing()))
	return reply, err
}

var npcParts = []commands.Part{panel.Part(panel.NPCs, 10, offerNPCs)}

func offerNPCs(p *panel.Panel) {
	own := p.C.Homebrew
	asking := commands.To(npcCommand.Name).Asking(drafting.NameOption.Name, skillOption.Name, speciesOption.Name, cultOption.Name)
	p.AddMenu(commands.Menu{
		Prompt: "New NPC", Route: asking.Picking(occupationOption.Name), Choices: drafting.Offer("%s", creation.Occupations.All(own)),
	})
	beasts := table.Filter(creatures.Shelf.All(own), func(kind creatures.Creature) bool { return !creation.IsPlayable(own, kind) })
	asking = commands.To(npcCommand.Name).Asking(drafting.NameOption.Name, skillOption.Name)
	p.SpreadMenu(commands.Menu{
		Prompt: "A creature as an NPC", Route: asking.Picking(speciesOption.Name), Choices: drafting.Offer("%s", beasts),
	})
}
