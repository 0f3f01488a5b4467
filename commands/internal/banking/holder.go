// Package banking is a character's experience checks, for the commands that grant, charge and roll them.
package banking

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
	"lawspeaker/storage"
)

// Parts are keyed by PartKey. Each character has their own, so that one player's roll never bars undoing another's.
var Parts = storage.Kind[table.Part]{Name: "session part"}

// PartKey is the key of a character's part in a session. With no character, it is the prefix of all of that session's.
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

// Save stores the checks, but not the sheet.
func (h Holder) Save() { records.Banks.Save(h.c.Tx, h.Key(), h.Bank) }

// Key is the character's key, under which their checks are stored too.
func (h Holder) Key() string { return commands.Key(h.Character.ID) }

// Name is the character's.
func (h Holder) Name() string { return h.Character.Name() }

// ShowName is the command behind PanelButton.
const ShowName = "checks show"

// PanelButton opens a character's checks.
func PanelButton(owner *table.Character) commands.Button {
	return commands.Button{Label: owner.Name(), Route: commands.To(ShowName, roster.Ref(owner))}
}
