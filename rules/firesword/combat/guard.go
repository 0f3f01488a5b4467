package combat

import (
	"slices"

	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	shieldItem   = "Shield"
	unarmedSkill = "Unarmed Combat"
)

// A guard is one way in which a fighter can meet a blow.
type guard struct {
	// item is what they parry with: the shield, a weapon, or sheet.Dodge.
	item  string
	skill string
	// weapon is zero for a shield or a dodge.
	weapon gear.Weapon
	// large means that a large shield stands behind it.
	large bool
}

var _ casting.Guard = (*state)(nil)

func (*state) ShieldUp(combatant *table.Combatant) gear.Shield { return fighterOf(combatant).shield() }

// shield is the one that the fighter has up. With both hands on a weapon that is none, but for a hoplite's (p. 19).
func (f *fighter) shield() gear.Shield {
	wielded := f.gripped()
	hoplite := wielded.Long && f.sheet.Shield == gear.LargeShield
	if f.sheet.Shield == "" || slices.Contains(f.Lost, shieldItem) || (wielded.TwoHanded && !hoplite && !f.fightsAsItsKind()) {
		return gear.NoShield
	}
	if f.sheet.Shield == gear.MediumShield && f.sheet.Kind().Has(creatures.Stocky) {
		return gear.LargeShield
	}
	return f.sheet.Shield
}

// fightsAsItsKind is true of a creature armed as its entry says, which may give it both a maul and a shield (p. 144).
func (f *fighter) fightsAsItsKind() bool { return f.Character == nil && f.sheet.Kind().Shield != "" }

// guards lists the fighter's, the usual one first: a shield, and otherwise the most skilled.
func (f *fighter) guards() []guard { return recall(&f.kit().guards, f.gripped().Name, f.findGuards) }

func (f *fighter) findGuards() (all []guard) {
	wielded, shield := f.gripped(), f.shield()
	for _, weapon := range f.carried() {
		if weapon.Name == wielded.Name {
			weapon = *wielded
		}
		inHand := weapon.Name == wielded.Name || (weapon.Reach == gear.ShortestReach && !wielded.TwoHanded)
		if !inHand || weapon.Parry == "" {
			continue
		}
		skill := f.bestWith(&weapon, append([]string{weapon.Parry, weapon.Name + " Parry"}, weapon.AlsoParry...)...)
		if _, learned := f.sheet.Skills[skill]; learned || !weapon.Taught {
			all = append(all, guard{item: weapon.Name, skill: skill, weapon: weapon, large: weapon.Long && shield == gear.LargeShield})
		}
	}
	if _, listed := f.sheet.Skills[sheet.Dodge]; listed {
		all = append(all, guard{item: sheet.Dodge, skill: sheet.Dodge})
	}
	slices.SortStableFunc(all, func(a, b guard) int { return f.sheet.Ability(b.skill).Level - f.sheet.Ability(a.skill).Level })
	if shield != gear.NoShield && (!wielded.TwoHanded || f.fightsAsItsKind()) {
		all = slices.Insert(all, 0, guard{item: shieldItem, skill: f.best(sheet.ShieldParry), large: shield == gear.LargeShield})
	}
	// A creature whose entry gives it no parry has none.
	defenceless := f.Character == nil && f.sheet.Species != "" && len(f.sheet.Kind().Parry) == 0
	if !defenceless && !slices.ContainsFunc(all, func(g guard) bool { return g.item == sheet.Dodge }) {
		all = append(all, guard{item: sheet.Dodge, skill: f.best(unarmedSkill)})
	}
	return all
}

// guard is the declared one while it can be used, and otherwise the usual one.
func (f *fighter) guard() (guard, bool) {
	all := f.guards()
	if len(all) == 0 {
		return guard{}, false
	}
	return all[max(0, slices.IndexFunc(all, func(g guard) bool { return g.item == f.Order.Parry }))], true
}

func (Rules) Parries(combatant *table.Combatant) []string {
	return prose.Each(fighterOf(combatant).guards(), func(each guard) string { return each.item })
}

// handicap is what dodging a weapon takes off the value of the roll (p. 22). A creature's own Dodge suffers none.
func (f *fighter) handicap(g guard, against *gear.Weapon) int {
	switch {
	case g.item != sheet.Dodge || against.Name == gear.Unarmed || (g.skill == sheet.Dodge && f.sheet.Species != ""):
		return 0
	case against.Reach == gear.ShortestReach:
		return -5
	default:
		return -10
	}
}
