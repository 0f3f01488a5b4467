package sheet

import "lawspeaker/rules/table"

// Sorcery is a character's part in chapter VI.
type Sorcery struct{}

func (*Sorcery) fields(*Sheet) []table.Field { return nil }

func (*Sorcery) influences(*Sheet) table.Effects { return nil }
