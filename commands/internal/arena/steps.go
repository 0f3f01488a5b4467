package arena

import "lawspeaker/commands"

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
