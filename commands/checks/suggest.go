package checks

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/learning"
)

const suggestName = "checks suggest"

var suggestCommand = &commands.Command{
	Name: suggestName, Description: "Spend the rest of your checks on your plan, then where they should gain most", Example: "/checks suggest",
	Options: []*commands.Option{roster.Option}, Access: commands.Players, Mode: commands.Edits, Run: runSuggest,
}

func runSuggest(c *commands.Context) (commands.Reply, error) {
	holder, err := openToLearn(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if err := holder.allowSpending(1); err != nil {
		return commands.Reply{}, err
	}
	earlier := len(holder.Bank.Choices())
	holder.Suggest(learning.EverySession)
	chosen := skillsOf(holder.Bank.Choices()[earlier:])
	if len(chosen) == 0 {
		return commands.Reply{}, refusal.Newf("No skill on %s's sheet can take what is left. Name a new one, as in /checks spend skills:climb.", holder.Name())
	}
	holder.Save()
	return holder.panel(holder.describeChoice(chosen)), nil
}
