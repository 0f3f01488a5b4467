package banking

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
)

const ShowName = "checks show"

// PanelButton opens a character's checks.
func PanelButton(owner *table.Character) commands.Button {
	return commands.Button{Label: owner.Name(), Route: commands.To(ShowName, roster.Ref(owner))}
}
