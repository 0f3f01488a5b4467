package ward

import "lawspeaker/commands"

const EpisodeName = "session episode"

var PauseOption = commands.Carried("pause")
