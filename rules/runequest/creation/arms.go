package creation

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/market"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/selection"
	"lawspeaker/rules/table/wealth"
)

// sidearm is what everyone carries, whatever else they do.
const sidearm = "Dagger"

// A Slot is one of the three weapons that a character chooses.
type Slot string

// The slots.
const (
	Melee   Slot = "weapon"
	Shield  Slot = "shield"
	Missile Slot = "missile"
)

func slotOf(weapon core.Weapon) Slot {
	switch {
	case weapon.Is(core.Shield):
		return Shield
	case weapon.Missile:
		return Missile
	default:
		return Melee
	}
}

// Weapons lists those for a slot that are sold, or that the character's people make.
func (d *Draft) Weapons(slot Slot) []core.Weapon {
	native := []string{d.Culture.Weapon, d.Culture.Shield, d.Culture.Missile, d.Occupation.Weapon, d.Occupation.Missile}
	return table.Filter(core.Weapons.All(d.own), func(weapon core.Weapon) bool {
		isAtHand := weapon.Price > 0 || slices.Contains(native, weapon.Name)
		return slotOf(weapon) == slot && isAtHand && d.Sheet.Forbidding(weapon.Tags()...) == ""
	})
}

// Held returns the weapon in a slot. It is empty if there is none.
func (d *Draft) Held(slot Slot) core.Weapon {
	if held := table.First(d.Sheet.Arms(), func(weapon core.Weapon) bool { return slotOf(weapon) == slot }); held != nil {
		return *held
	}
	return core.Weapon{}
}

// usual is the occupation's weapon for a slot or the people's, unless the cult teaches another and not that one.
func (d *Draft) usual(slot Slot, occupations, peoples string) string {
	name, open := cmp.Or(occupations, peoples), d.Weapons(slot)
	isTaught := func(weapon core.Weapon) bool { return d.Cult.Values(weapon.SkillFor(d.own, core.Attacking)) }
	weapon := table.First(open, func(weapon core.Weapon) bool { return weapon.Name == name })
	taught := table.First(open, isTaught)
	switch {
	case weapon == nil || d.Cult.Peaceful:
		return table.None
	case taught != nil && !isTaught(*weapon):
		return taught.Name
	default:
		return name
	}
}

// equip gives the usual arms for nothing. Dearer ones are paid for out of the character's lunars.
func (d *Draft) equip() error {
	work, people := d.Occupation.Arms, d.Culture.Arms
	usual := Arms{
		Weapon: d.usual(Melee, work.Weapon, people.Weapon), Shield: d.usual(Shield, work.Shield, people.Shield),
		Missile: d.usual(Missile, work.Missile, people.Missile), Armor: cmp.Or(work.Armor, people.Armor),
	}
	if err := d.arm(usual, Arms{}); err != nil {
		return err
	}
	lunars := d.Culture.Lunars * d.Occupation.Wealth / core.Percentile
	d.Allowance = d.Cost + lunars
	chosen := Arms{Weapon: d.choices.Weapon, Shield: d.choices.Shield, Missile: d.choices.Missile, Armor: d.choices.Armor}
	if err := d.arm(usual, chosen); err != nil {
		return err
	}
	if d.Cost > d.Allowance && !d.terms.ByGM {
		return refusal.Newf("Those arms cost %s, and this character can afford %s.",
			sheet.Lunars.Words(d.Cost), sheet.Lunars.Words(d.Allowance))
	}
	d.armAsSpecies(chosen)
	d.Sheet.Lunars = new(max(0, min(lunars, d.Allowance-d.Cost)))
	if d.terms.Penniless {
		d.Sheet.Lunars = new(0)
	} else if err := market.Own(d.Sheet); err != nil {
		return err
	}
	for _, name := range d.Occupation.Kit {
		if err := d.Sheet.Goods.Add(wealth.Good{Name: name}); err != nil {
			return err
		}
	}
	return nil
}

// keeps reports whether the character has a part of their species' kit whatever their work. An adventurer of a playable one has not.
func (d *Draft) keeps(part string) bool {
	return slices.Contains(d.Species.Keeps, part) && (d.terms.NPC || !IsPlayable(d.own, d.Species))
}

func (d *Draft) armAsSpecies(chosen Arms) {
	if d.keeps(creatures.KeptWeapons) && chosen.Weapon+chosen.Shield+chosen.Missile == "" {
		d.Sheet.Weapons = slices.Clone(d.Species.Carries)
	}
	if d.keeps(creatures.KeptArmor) && chosen.Armor == "" {
		d.Sheet.Armor = d.Species.Wears
	}
}

// arm puts the chosen arms on the sheet, or else the usual ones, and adds up their Cost.
func (d *Draft) arm(usual, chosen Arms) error {
	s := d.Sheet
	s.Weapons, d.Cost = nil, 0
	if err := d.take(Melee, cmp.Or(chosen.Weapon, usual.Weapon)); err != nil {
		return err
	}
	if d.Held(Melee).Is(core.TwoHanded) {
		usual.Shield = table.None
	}
	if err := d.take(Shield, cmp.Or(chosen.Shield, usual.Shield)); err != nil {
		return err
	}
	if err := d.take(Missile, cmp.Or(chosen.Missile, usual.Missile)); err != nil {
		return err
	}
	if !slices.Contains(s.Weapons, sidearm) && !d.Cult.Peaceful {
		s.Weapons = append(s.Weapons, sidearm)
	}
	for _, line := range d.Species.Carries {
		// The line was checked with its entry.
		if weapon, _ := core.ParseWeapon(d.own, line); weapon.Is(core.Natural) {
			s.Weapons = append(s.Weapons, line)
		}
	}
	return d.wear(cmp.Or(chosen.Armor, usual.Armor))
}

func (d *Draft) take(slot Slot, query string) error {
	if table.IsBlank(query) {
		return nil
	}
	open := d.Weapons(slot)
	if listed, found := core.Weapons.Named(d.own, query); found {
		query = listed.Name
	}
	weapon, err := names.Pick(string(slot), query, open, core.WeaponNames(open))
	if err != nil {
		return err
	}
	d.Sheet.Weapons = append(d.Sheet.Weapons, weapon.Name)
	d.Cost += weapon.Price
	return nil
}

func (d *Draft) wear(list string) error {
	d.Sheet.Armor = core.Armor{}
	for _, name := range selection.Listed(list) {
		piece, listed := core.PieceNamed(d.own, name)
		if !listed || (piece.Price == 0 && !d.terms.ByGM) {
			return refusal.Newf("No armor called \"%.40s\" is sold. Name a kind, as in Ringmail, or a piece, as in Plate Helm.", name)
		}
		d.Sheet.Armor = d.Sheet.Armor.With(piece)
		d.Cost += piece.Price
	}
	return nil
}

// Affords reports whether the character could have something at one price in the place of something at another.
func (d *Draft) Affords(price, insteadOf int) bool {
	return d.terms.ByGM || d.Cost-insteadOf+price <= d.Allowance
}
