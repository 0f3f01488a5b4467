package firesword

import (
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/table"
)

// Settings implements table.Configurable.
func (Game) Settings() []table.Setting { return []table.Setting{sorcery.OffDays} }
