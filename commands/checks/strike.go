package checks

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var struckOption = &commands.Option{
	Name: "skill", Description: "The skill that earned it", Required: true, Suggest: commands.Among(roster.Abilities),
}

var strikeCommand = &commands.Command{
	Name: "checks strike", Description: "Disallow a check that a roll earned", Example: "/checks strike skill:hide character:Dalan",
	Options: []*commands.Option{struckOption, roster.Option}, Access: commands.GMs, Mode: commands.Edits, Run: runStrike,
}

func runStrike(c *commands.Context) (commands.Reply, error) {
	holder, err := open(c)
	if err != nil {
		return commands.Reply{}, err
	}
	ability, err := table.FindAbility(holder.Sheet, c.Text(struckOption))
	if err != nil {
		return commands.Reply{}, err
	}
	var struck table.Earned
	strike := func(list *[]table.Earned) bool {
		at := slices.IndexFunc(*list, func(earned table.Earned) bool { return earned.Skill == ability.Name })
		if at >= 0 {
			struck = (*list)[at]
			*list = slices.Delete(*list, at, at+1)
		}
		return at >= 0
	}
	if attendance := records.Attendance.Get(c.Tx, holder.Key()); strike(&attendance.Earned) {
		records.Attendance.Save(c.Tx, holder.Key(), attendance)
	}
	for _, award := range slices.Backward(holder.Bank.Awards) {
		if struck.Skill == "" && strike(&award.Earned) {
			holder.Save()
		}
	}
	if struck.Skill == "" {
		return commands.Reply{}, refusal.Newf("%s has no earned check in %s.", holder.Name(), ability.Name)
	}
	reply := commands.Sayf("%s's earned check in %s is struck.", holder.Name(), ability.Name)
	reply.Private = struck.Known != table.Everyone
	return reply, nil
}
