package casting

import (
	"slices"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// riders returns those that an occasion brings on a target.
func (w *work) riders(m *mark, when spells.Occasion) (due []spells.Rider) {
	face := 0
	for _, rider := range w.Spell.Riders {
		if rider.When != when || m.attack.Value < rider.Value || w.Effect < rider.Effect {
			continue
		}
		if len(rider.Faces) > 0 && face == 0 {
			face = w.source.Roll(spells.RiderDie)
		}
		if len(rider.Faces) == 0 || slices.Contains(rider.Faces, face) {
			due = append(slices.DeleteFunc(due, func(lesser spells.Rider) bool { return lesser.Name == rider.Name }), rider)
		}
	}
	return due
}

func (w *work) ride(m *mark, riders []spells.Rider) {
	for _, rider := range riders {
		if rider.Replaces {
			m.Effects().RemoveNamed(w.Spell.Name)
		}
		if m.ID == 0 && w.expiry(m, rider.Lasts, false).Round > 0 {
			// Outside a fight it is over before anything else can happen.
			w.Account.Figured(m.Combatant, m.Name+": "+rider.Name+", for "+rider.Lasts, "")
		} else {
			w.bear(m, w.Spell.RiderEffect(rider, w.working(m.Combatant)), rider.Lasting)
		}
		if rider.Through > 0 {
			w.deal(m, nil, table.Modifiers{}.With(table.OnDamage, rider.Name, rider.Through), spells.NoArmor)
		}
	}
}
