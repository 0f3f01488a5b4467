package arena

import "lawspeaker/commands"

const NextName = "combat next"

var RoundOption = &commands.Option{Name: "round", Description: "Resolve the whole of the round, not only this phase", Type: commands.Flag}
