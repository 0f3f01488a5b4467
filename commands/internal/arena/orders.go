package arena

import "lawspeaker/commands"

func (e *Arena) DeclareButton() commands.Button {
	return commands.Button{Label: "Declare", Route: e.Route(DeclareName)}
}
