package scene

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/records"
	"lawspeaker/rules/table"
)

// glance loads the combatants, but each one's sheet only when Sheet is called, so that a keystroke in a large fight stays quick.
func (s *Scene) glance() {
	s.Combatants = records.Combatants.Outlines(s.c.Tx, s.channel+"/", func() *table.Combatant { return &table.Combatant{State: s.newState()} })
	slices.SortFunc(s.Combatants, func(a, b *table.Combatant) int { return cmp.Compare(a.ID, b.ID) })
	for _, combatant := range s.Combatants {
		if combatant.CharacterID != 0 {
			combatant.Character = s.outline(commands.Key(combatant.CharacterID))
		}
		s.readLater(combatant)
	}
}

func (s *Scene) outline(key string) *table.Character {
	if s.outlines == nil {
		s.outlines = character.Outlines(s.c)
	}
	return s.outlines[key]
}

func (s *Scene) readLater(combatant *table.Combatant) *table.Combatant {
	combatant.Unread = func() {
		if combatant.Unread = nil; combatant.CharacterID == 0 {
			combatant.Own = s.c.Game.NewSheet()
			records.Combatants.Load(s.c.Tx, s.key(combatant), combatant)
		}
		s.loadCharacter(combatant)
	}
	return combatant
}

// SpellsInSight lists, once each, the spells that are up on those whose magic the caller may know.
func (s *Scene) SpellsInSight() (spells []string) {
	for _, who := range s.Everyone() {
		for _, spell := range who.Signs().Spells {
			if s.KnowsMagicOn(who) && !slices.Contains(spells, spell) {
				spells = append(spells, spell)
			}
		}
	}
	return spells
}
