package arena

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// These commands of /combat are behind the buttons of a fight.
const (
	DeclareName = "combat declare"
	ReadyName   = "combat ready"
	AttackName  = "combat attack"
	NextName    = "combat next"
	EndName     = "combat end"
)

// RoundOption is what the button "Whole round" gives to /combat next.
var RoundOption = &commands.Option{Name: "round", Description: "Resolve the whole of the round, not only this phase", Type: commands.Flag}

// DeclareButton opens the panel of orders.
func (a *Arena) DeclareButton() commands.Button {
	return commands.Button{Label: "Declare", Route: a.Route(DeclareName)}
}

// Buttons are what the table can do at this step of the fight.
func (a *Arena) Buttons(w Wait) []commands.Button {
	step := StepOption.Is(a.step())
	buttons := []commands.Button{a.DeclareButton()}
	if a.Settings.PlayByPost && a.Phase == table.DeclarePhase {
		buttons = append(buttons, commands.Button{Label: "Ready", Route: a.Route(ReadyName, step)})
	}
	buttons = append(buttons,
		commands.Button{Label: "Attack", Route: a.Route(AttackName, step)},
		commands.Button{Label: "Next", Route: a.Route(NextName, step), Main: true},
		commands.Button{Label: "Whole round", Route: a.Route(NextName, step, RoundOption.IsSet())},
	)
	if w.beaten != "" {
		buttons = append(buttons, commands.Button{Label: "End fight", Route: a.Route(EndName)})
	}
	return buttons
}

func (a *Arena) step() string { return fmt.Sprintf("%d.%s", a.Round, a.Phase) }

// Route leads to a command from a control that works only in this fight.
func (a *Arena) Route(command string, args ...commands.Arg) commands.Route {
	return commands.To(command, append([]commands.Arg{FightOption.IsNumber(a.ID)}, args...)...)
}
