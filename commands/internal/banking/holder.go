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

func (h Holder) Name() string { return h.Character.Name() }

// ShowName is the command behind PanelButton.
const ShowName = "checks show"

func PanelButton(owner *table.Character) commands.Button {
	return commands.Button{Label: owner.Name(), Route: commands.To(ShowName, roster.Ref(owner))}
}

// RollThrough draws what is ready from the sessions up to the last, and stores the sheet and each session's gains.
func (h Holder) RollThrough(last int) []learning.Advance {
	advances := h.Roll(last, h.c.Dice)
	for _, advance := range advances {
		if advance.To > advance.From && !h.Character.NPC {
			key := PartKey(advance.Session, h.Key())
			part := Parts.Get(h.c.Tx, key)
			part.Name = h.Name()
			part.Gains = append(part.Gains, gainOf(advance))
			Parts.Save(h.c.Tx, key, part)
		}
	}
	roster.Save(h.c, h.Character)
	return advances
}

// RollPlan spends and rolls the checks of the sessions up to the last by the character's plan, and tells how they fell.
func (h Holder) RollPlan(last int) string {
	if h.Bank.Plan.Fill {
		h.Suggest(last)
	} else {
		h.FollowPlan(last)
	}
	return h.DescribeRoll(" by plan", h.RollThrough(last))
}
