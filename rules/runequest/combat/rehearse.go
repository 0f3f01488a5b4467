package combat

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Rehearse implements table.Rehearser.
func (Rules) Rehearse(combatants ...*table.Combatant) {
	for _, combatant := range combatants {
		f := fighterOf(combatant)
		f.sheet.Steady()
		f.kept = nil
		f.stance()
	}
}

// A stance is what follows from a fighter's wounds and choice of weapon. A rehearsal keeps it until one of those changes.
type stance struct {
	plight         sheet.Plight
	held, declared string

	weapon core.Weapon
	// ready means armed, and not forbidden to attack.
	ready           bool
	rank, quickness int
	// stride is 0 for someone who cannot walk.
	stride int
}

func (f fighter) stance() *stance {
	plight := f.sheet.Plight()
	if kept := f.kept; kept != nil && kept.plight.Holds(plight) && kept.held == f.Held && kept.declared == f.Order.Weapon {
		return kept
	}
	s := &stance{plight: plight, held: f.Held, declared: f.Order.Weapon, quickness: f.sheet.Quickness()}
	if s.weapon, s.ready = f.wielded(); s.ready {
		s.ready, s.rank = f.sheet.Forbidding(attackTags(s.weapon)...) == "", f.rankWith(s.weapon)
	}
	if f.sheet.Forbidding(core.Moving) == "" && !f.sheet.HasLost(core.Leg) {
		s.stride, _ = f.sheet.Move()
	}
	if plight.Holds(plight) {
		f.kept = s
	}
	return s
}

// quickness spares a fight that is not rehearsed the rest of a stance.
func (f fighter) quickness() int {
	if f.kept == nil {
		return f.sheet.Quickness()
	}
	return f.stance().quickness
}
