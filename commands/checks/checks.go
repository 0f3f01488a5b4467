// Package checks is /checks: seeing, spending and rolling a character's chances to improve.
package checks

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
	"lawspeaker/storage"
)

// Family is /checks.
var Family = &commands.Family{
	Name: "checks", Description: "Spend and roll experience checks",
	Commands: []*commands.Command{showCommand, spendCommand, suggestCommand, rollCommand, planCommand, trainCommand, awardCommand, strikeCommand},
	Jobs:     []*commands.Job{reminderJob, deadlineJob},
}

// Parts are keyed by PartKey. Each character has their own, so that one player's roll never bars undoing another's.
var Parts = storage.Kind[table.Part]{Name: "session part"}

// PartKey is the key of a character's part in a session. Without a character, it is how all of that session's start.
func PartKey(session int, characterKey string) string {
	return fmt.Sprintf("%d/%s", session, characterKey)
}

// A Holder is one character with their checks.
type Holder struct {
	learning.Learner
	Character *table.Character
	c         *commands.Context
}

// Of returns a character's checks.
func Of(c *commands.Context, owner *table.Character) Holder {
	bank := records.Banks.Get(c.Tx, commands.Key(owner.ID))
	learner := learning.Learner{Rules: c.Game, Sheet: owner.Sheet, Bank: bank}
	switch mortality := table.HealthOf(c.Game).Mortality(owner.Sheet); {
	case mortality == table.Dead:
		learner.Barred = "dead"
	case mortality == table.Doomed:
		learner.Barred = "dead unless the GM spares them"
	case owner.Retired:
		learner.Barred = "retired"
	}
	learner.Resume()
	return Holder{Learner: learner, Character: owner, c: c}
}

// open returns the checks of the character that the command names, which a loan does not hand over.
func open(c *commands.Context) (Holder, error) {
	owner, err := character.Chosen(c)
	if err != nil {
		return Holder{}, err
	}
	if !c.Controls(owner.Owner) {
		return Holder{}, refusal.Newf("%s is only lent to you. The checks are for the owner to spend.", owner.Name())
	}
	return Of(c, owner), nil
}

// openToLearn is open for a command that spends or rolls.
func openToLearn(c *commands.Context) (Holder, error) {
	holder, err := open(c)
	if err != nil {
		return Holder{}, err
	}
	return holder, holder.Able()
}

// Save stores the checks, but not the sheet.
func (h Holder) Save() { records.Banks.Save(h.c.Tx, h.key(), h.Bank) }

func (h Holder) key() string { return commands.Key(h.Character.ID) }

func (h Holder) name() string { return h.Character.Name() }

func (h Holder) route(command string, args ...commands.Arg) commands.Route {
	return commands.To(command, append([]commands.Arg{character.Ref(h.Character)}, args...)...)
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
