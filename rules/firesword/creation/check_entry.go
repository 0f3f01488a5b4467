package creation

import (
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

// Vet implements table.Vetted.
func (a Archetype) Vet(v *table.Vetting) {
	v.Needs("skills", len(a.Skills) > 0)
	v.Within("fte", a.FTE, 0, means.TopGrade)
	v.OnShelf("cult", cults.Shelf, a.Cult)
	v.OnShelf("weapon", gear.Weapons, a.Weapon)
	v.OnShelf("missile", gear.Weapons, a.Missile)
	v.OnShelf("spare", gear.Weapons, a.Spare...)
}
