// Package checks is /checks: seeing, spending and rolling a character's chances to improve.
package checks

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var Family = &commands.Family{
	Name: "checks", Description: "Spend and roll experience checks",
	Kinds: []storage.Stored{records.Banks, banking.Parts},
	Commands: []*commands.Command{
		showCommand, spendCommand, suggestCommand, rollCommand, planCommand, trainCommand, awardCommand, strikeCommand,
	},
	Jobs:  []*commands.Job{reminderJob, deadlineJob},
	Pages: panel.Pages(planPage),
}

// A holder is a character whose checks a command spends or shows.
type holder struct {
	banking.Holder
	c *commands.Context
}

func holderOf(c *commands.Context, owner *table.Character) holder {
	return holder{Holder: banking.Of(c, owner), c: c}
}

// open returns the checks of the character that the command names, which a loan does not hand over.
func open(c *commands.Context) (holder, error) {
	owner, err := roster.Chosen(c)
	if err != nil {
		return holder{}, err
	}
	if !c.Controls(owner.Owner) {
		return holder{}, refusal.Newf("%s is only lent to you. The checks are for the owner to spend.", owner.Name())
	}
	return holderOf(c, owner), nil
}

// openToLearn is open for a command that spends or rolls.
func openToLearn(c *commands.Context) (holder, error) {
	h, err := open(c)
	if err != nil {
		return holder{}, err
	}
	return h, h.Able()
}

func (h holder) route(command string, args ...commands.Arg) commands.Route {
	return commands.To(command, append([]commands.Arg{roster.Ref(h.Character)}, args...)...)
}

// skills lists what the chosen character's checks can go into, their own entries first.
func skills(c *commands.Context) []string {
	holder, err := open(c)
	if err != nil {
		return nil
	}
	_, unlearned := table.AbilityNames(holder.Sheet)
	return append(holder.Known(), unlearned...)
}
