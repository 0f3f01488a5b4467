package arena

import "lawspeaker/rules/table"

func LastsRounds(effect table.Effect) bool { return effect.Until.Round > 0 }
