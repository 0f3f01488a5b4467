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
	Options: []*commands.Option{struckOption, roster.Option}, Access: commands.GMs, Mode: commands.Edits,
	Run: commands.With(open, holder.runStrike),
}

func (h holder) runStrike() (commands.Reply, error) {
	ability, err := table.FindAbility(h.Sheet, h.c.Text(struckOption))
	if err != nil {
		return commands.Reply{}, err
	}
	struck, found := h.strike(ability.Name)
	if !found {
		return commands.Reply{}, refusal.Newf("%s has no earned check in %s.", h.Name(), ability.Name)
	}
	reply := commands.Sayf("%s's earned check in %s is struck.", h.Name(), ability.Name)
	reply.Private = struck.Known != table.Everyone
	return reply, nil
}

// strike removes the newest check earned in a skill: in the open session, or else in an earlier one.
func (h holder) strike(skill string) (struck table.Earned, found bool) {
	inSkill := func(earned table.Earned) bool { return earned.Skill == skill }
	attendance := records.Attendance.Get(h.c.Tx, h.Key())
	if at := slices.IndexFunc(attendance.Earned, inSkill); at >= 0 {
		struck = attendance.Earned[at]
		attendance.Earned = slices.Delete(attendance.Earned, at, at+1)
		records.Attendance.Save(h.c.Tx, h.Key(), attendance)
		return struck, true
	}
	for _, award := range slices.Backward(h.Bank.Awards) {
		if at := slices.IndexFunc(award.Earned, inSkill); at >= 0 {
			struck = award.Earned[at]
			award.Earned = slices.Delete(award.Earned, at, at+1)
			h.Save()
			return struck, true
		}
	}
	return struck, false
}
