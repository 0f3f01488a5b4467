// Package creation is how a RuneQuest adventurer or NPC is made.
package creation

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/storage"
)

var Families = []*commands.Family{
	{Name: "character", Commands: []*commands.Command{newCommand, npcCommand}, Kinds: []storage.Stored{drafts}, Parts: npcParts},
}

// progress is a user's way to their next adventurer.
type progress struct {
	// Serial is 0 while there is no draft.
	Serial  int64            `json:"serial"`
	Choices creation.Choices `json:"choices"`
}

// drafts are keyed by user.
var drafts = storage.Kind[progress]{Name: "adventurer draft"}

var newCommand = &commands.Command{
	Name: roster.NewName, Description: "Make an adventurer, step by step or at once, or go back to your draft",
	Example: "/character new name:Scout occupation:hunter",
	Options: slices.Concat([]*commands.Option{drafting.NameOption, occupationOption}, detailOptions,
		[]*commands.Option{drafting.ActionOption, drafting.SerialOption, drafting.PageOption}),
	Access: commands.Players, Mode: commands.Edits, Run: runNew,
}

// guiding are the options that only a draft has a use for.
var guiding = []*commands.Option{
	occupationOption, cultOption, cultureOption, schoolOption, traditionOption, shieldOption, missileOption, battleOption, sorceryOption,
	divineOption, drafting.ActionOption, drafting.SerialOption,
}

// isTyped reports whether the command writes a sheet by hand: it gives a name or a skill's level, and nothing that guides.
func isTyped(c *commands.Context) bool {
	hasFigures := c.Has(drafting.NameOption) || strings.ContainsAny(c.Text(skillsOption)+c.Text(weaponOption), "0123456789")
	return (hasFigures || c.Text(drafting.PageOption) == string(sheetPage)) && !slices.ContainsFunc(guiding, c.Has)
}

func runNew(c *commands.Context) (commands.Reply, error) {
	c.WithholdSecrets()
	if isTyped(c) {
		return makeByHand(c)
	}
	p, action := drafts.Get(c.Tx, string(c.User)), c.Text(drafting.ActionOption)
	if action == "" && c.Has(drafting.NameOption) && !c.Has(drafting.SerialOption) {
		action = drafting.Finish
	}
	if err := drafting.CheckAction(c, action, p.Serial); err != nil {
		return commands.Reply{}, err
	}
	if action == drafting.Abandon {
		drafts.Delete(c.Tx, string(c.User))
		return drafting.Abandoned(""), nil
	}
	if p.Serial == 0 {
		p.Serial = c.Tx.NewID()
	}
	draft, note, err := p.revise(c)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case action == drafting.Finish:
		return p.finish(c, draft, note)
	}
	drafts.Save(c.Tx, string(c.User), p)
	controls := drafting.Controls{Serial: p.Serial, Name: p.Choices.Name}
	return card{Controls: controls, c: c, draft: draft}.show(note), nil
}

// revise takes in the command's options. Any earlier choice gives way to them, since a species can rule out an occupation
// and an occupation a species.
func (p *progress) revise(c *commands.Context) (*creation.Draft, string, error) {
	if err := choices.Read(c, &p.Choices); err != nil {
		return nil, "", err
	}
	terms := creation.Terms{ByGM: c.IsGM(), Penniless: !c.IsGM() && !roster.IsFirst(c)}
	return drafting.Settle(c, choices, &p.Choices, func(made creation.Choices) (*creation.Draft, error) {
		return creation.Build(c.Homebrew, made, terms)
	})
}

func (p *progress) finish(c *commands.Context, draft *creation.Draft, note string) (commands.Reply, error) {
	if p.Choices.Name == "" {
		draft.Sheet.Name = drafting.FreeName(c, c.UserName)
	}
	made, err := roster.Add(c, draft.Sheet, c.User)
	if err != nil {
		return commands.Reply{}, err
	}
	drafts.Delete(c.Tx, string(c.User))
	return drafting.Finished(c, made, basisOf(draft), prose.Join("\n", note, loreOf(draft.Species.Whole(c.Homebrew))))
}

// lore is what there is to know of a species besides its figures.
func lore(notes []string) string { return markup.CleanLines(commands.Lines(notes...)) }

func loreOf(kind creatures.Creature) string {
	sun := prose.Optional("In full sunlight it is under %s, which the GM applies: /combat effect name:sunlight", kind.Sunlight)
	return lore(append([]string{sun}, kind.Notes...))
}

// basisOf is what the table, and so the GM, hears of a new character.
func basisOf(draft *creation.Draft) string {
	return strings.TrimSpace(draft.Concept() + "\n" + draft.Conditions())
}
