package roll

import "lawspeaker/commands"

var rolledOption = &commands.Option{Name: "rolled", Description: "The faces of real dice, in order"}
