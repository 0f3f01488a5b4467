package scene

import (
	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/records"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A sheetless combatant has a field in front of its sheet, which decodes to nothing.
type sheetless struct {
	table.Combatant
	Skipped struct{} `json:"sheet"`
}

// glance loads the combatants, but each one's sheet only when Sheet is called, so that a keystroke in a large fight stays quick.
func (s *Scene) glance() {
	people := character.Sheetless(s.c)
	all := storage.Kind[sheetless]{Name: records.Combatants.Name}.PeekAll(s.c.Tx, s.channel+"/", func() *sheetless {
		return &sheetless{Combatant: table.Combatant{State: s.newState()}}
	})
	for _, each := range all {
		combatant := &each.Combatant
		combatant.Character = people[commands.Key(combatant.CharacterID)]
		combatant.Unread = func() {
			combatant.Unread, combatant.Own = nil, s.c.Game.NewSheet()
			records.Combatants.Load(s.c.Tx, s.key(combatant), combatant)
			s.loadCharacter(combatant)
		}
		s.Combatants = append(s.Combatants, combatant)
	}
}
