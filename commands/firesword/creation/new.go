package creation

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
)

const (
	finish  = "finish"
	review  = "review"
	abandon = "abandon"
)

var (
	actionOption = &commands.Option{
		Name: "action", Description: "Finish, review or abandon the draft; a name with an archetype finishes it",
		Choices: []string{finish, review, abandon},
	}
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
	note := ""
	if len(cleared) > 0 {
		note = "No longer fitting, and back to the default: " + strings.Join(cleared, ", ") + "."
	}
	if action == finish {
		return p.finish(c, draft, note)
	}
	drafts.Save(c.Tx, string(c.User), p)
	return card{c: c, progress: p, draft: draft}.show(note), nil
}
