package arena

import (
	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// AttackButton strikes the blows of whoever presses it that are due at this step.
func (a *Arena) AttackButton() commands.Button {
	return commands.Button{Label: "Attack", Route: a.Route(AttackName, StepOption.Is(a.step()))}
}

// NextButton resolves this step, and RoundButton all that is left of the round.
func (a *Arena) NextButton() commands.Button {
	return commands.Button{Label: "Next", Route: a.Route(NextName, StepOption.Is(a.step()))}
}

func (a *Arena) RoundButton() commands.Button {
	return commands.Button{Label: "Whole round", Route: a.Route(NextName, StepOption.Is(a.step()), RoundOption.IsSet())}
}

func (a *Arena) EndButton() commands.Button {
	return commands.Button{Label: "End fight", Route: a.Route(EndName)}
}

func (a *Arena) DeclareButton() commands.Button {
	return commands.Button{Label: "Declare", Route: a.Route(DeclareName)}
}

// Buttons are what the table can do at this step of the fight.
func (a *Arena) Buttons(w Wait) []commands.Button {
	buttons := []commands.Button{a.DeclareButton()}
	if a.Settings.PlayByPost && a.Phase == table.DeclarePhase {
		buttons = append(buttons, commands.Button{Label: "Ready", Route: a.Route(ReadyName, StepOption.Is(a.step()))})
	}
	next, end := a.NextButton(), a.EndButton()
	end.Main = w.beaten != ""
	next.Main = !end.Main
	buttons = append(buttons, a.AttackButton(), next, a.RoundButton())
	if end.Main {
		buttons = append(buttons, end)
	}
	return buttons
}
