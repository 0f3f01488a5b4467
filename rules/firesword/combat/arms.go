package combat

import (
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	lance     = "Lance"
	longSpear = "Long Spear"
	longbow   = "Longbow"
)

// carried lists all that the fighter has to hand: weapons, what their kind is born with, and then bare hands.
func (f *fighter) carried() []gear.Weapon {
	kit := f.kit()
	if kit.arms == nil {
		kit.arms = f.findArms()
	}
	return kit.arms
}

func (f *fighter) findArms() (arms []gear.Weapon) {
	add := func(weapon gear.Weapon) {
		if !slices.Contains(f.Lost, weapon.Name) && indexOf(arms, weapon.Name) < 0 {
			arms = append(arms, weapon)
		}
	}
	for _, name := range f.sheet.Weapons {
		weapon, _ := f.sheet.Weapon(name)
		add(weapon)
	}
	for _, attack := range f.sheet.Inborn() {
		if _, made := gear.Weapons.Get(f.sheet.Homebrew, attack.Name); !made && !attack.TwoHanded {
			add(attack.Complete(f.sheet.Homebrew))
		}
	}
	unarmed, _ := gear.Weapons.Get(f.sheet.Homebrew, gear.Unarmed)
	add(unarmed)
	return arms
}

func indexOf(weapons []gear.Weapon, name string) int {
	return slices.IndexFunc(weapons, func(weapon gear.Weapon) bool { return weapon.Name == name })
}

func strikes(weapon *gear.Weapon) bool { return weapon.Die > 0 || weapon.Assault != nil }

// forMelee is the first weapon for it that is better than bare hands, if there is one.
func (f *fighter) forMelee() (*gear.Weapon, bool) {
	return f.first(func(w *gear.Weapon) bool { return !w.IsMissile() && w.Name != gear.Unarmed })
}

// nothing is the weapon of someone who has none of the kind wanted.
var nothing gear.Weapon

func (f *fighter) first(wanted func(*gear.Weapon) bool) (*gear.Weapon, bool) {
	arms := f.carried()
	for at := range arms {
		if strikes(&arms[at]) && wanted(&arms[at]) {
			return &arms[at], true
		}
	}
	return &nothing, false
}

// wielded is the declared weapon. Failing that it is the first for melee, or else simply the first.
func (f *fighter) wielded() *gear.Weapon {
	kit := f.kit()
	if kit.inHand == nil || kit.declared != f.Order.Weapon {
		weapon, found := f.first(func(w *gear.Weapon) bool { return w.Name == f.Order.Weapon })
		if !found {
			weapon, found = f.forMelee()
		}
		if !found {
			weapon, _ = f.first(strikes)
		}
		kit.inHand, kit.declared = weapon, f.Order.Weapon
	}
	return f.asUsed(kit.inHand)
}

// takeUp puts the shield aside for the round, if a blow is struck with a two-handed weapon that was not declared (pp. 8, 17, 19).
func (f *fighter) takeUp(weapon *gear.Weapon) {
	f.Held, f.Round.BothHands = weapon.Name, ""
	if weapon.TwoHanded && weapon.Name != f.wielded().Name && f.shield() != gear.NoShield {
		f.Round.BothHands = weapon.Name
	}
}

// gripped is the weapon in hand when a blow comes.
func (f *fighter) gripped() *gear.Weapon {
	if f.Round.BothHands != "" {
		if at := indexOf(f.carried(), f.Round.BothHands); at >= 0 {
			return f.asUsed(&f.carried()[at])
		}
	}
	return f.wielded()
}

// asUsed makes a long spear of a lance, but for a rider who has had a round clear to gallop (p. 14).
func (f *fighter) asUsed(weapon *gear.Weapon) *gear.Weapon {
	if weapon.IsMissile() {
		return f.borneFarther(weapon)
	}
	if !weapon.Couched || (f.Mount != "" && !f.Engaged) {
		return weapon
	}
	spear := *weapon
	spear.Couched, spear.Reach = false, weapon.Reach-1
	if f.Mount == "" && f.Character != nil {
		long, _ := gear.WeaponNamed(f.sheet.Homebrew, longSpear)
		spear.TwoHanded, spear.Parry, spear.AlsoParry = long.TwoHanded, long.Parry, long.AlsoParry
	}
	return &spear
}

// weapon returns the one that query means, or the one in hand for an empty query.
func (f *fighter) weapon(query string) (*gear.Weapon, error) {
	if query == "" {
		return f.wielded(), nil
	}
	name, err := names.Match("weapon of "+f.Name+"'s", query, f.weaponNames())
	if err != nil {
		return nil, err
	}
	return f.asUsed(&f.carried()[indexOf(f.carried(), name)]), nil
}

func (Rules) Weapons(combatant *table.Combatant) []string { return fighterOf(combatant).weaponNames() }

func (f *fighter) weaponNames() []string {
	all := []string{f.wielded().Name}
	for _, weapon := range f.carried() {
		if strikes(&weapon) && weapon.Name != all[0] {
			all = append(all, weapon.Name)
		}
	}
	return all
}

// lose puts a weapon or the shield out of the fight and, if it is ruined, off the sheet.
func (f *fighter) lose(item string, ruined bool) {
	f.forgetKit()
	switch {
	case !ruined:
		f.Lost = append(f.Lost, item)
	case item == shieldItem:
		f.sheet.Shield = gear.NoShield
	default:
		if at := slices.Index(f.sheet.Weapons, item); at >= 0 {
			f.sheet.Weapons = slices.Delete(f.sheet.Weapons, at, at+1)
		}
	}
}

// A kit is what has been looked up of a fighter's arms. It holds until they lose any.
type kit struct {
	arms []gear.Weapon
	// declared is the weapon of the order for which inHand was found.
	declared string
	inHand   *gear.Weapon
	// guards are by the name of the weapon in hand, and skills by that of the weapon that they attack with.
	guards map[string][]guard
	skills map[string]string
}

func (Rules) Rehearse(combatants ...*table.Combatant) {
	for _, combatant := range combatants {
		f := fighterOf(combatant)
		f.sheet.Steady()
		f.rehearsed = &kit{}
	}
}

// kit lasts as long as the fighter or, in a rehearsal, from one command to the next.
func (f *fighter) kit() *kit {
	if f.rehearsed != nil {
		return f.rehearsed
	}
	if f.looked == nil {
		f.looked = &kit{}
	}
	return f.looked
}

// forgetKit leaves a rehearsal's as it was, for when the fight is put back.
func (f *fighter) forgetKit() {
	f.looked = nil
	if f.rehearsed != nil {
		f.rehearsed = &kit{}
	}
}

// recall returns what a kit has under a name, and finds it if it has none.
func recall[T any](kept *map[string]T, name string, find func() T) T {
	found, known := (*kept)[name]
	if !known {
		found = find()
		if *kept == nil {
			*kept = map[string]T{}
		}
		(*kept)[name] = found
	}
	return found
}
