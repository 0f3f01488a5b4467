package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const craft = "Craft"

// An item is severely damaged when no more than one in so many of its armor points is left.
const severely = 4

// checkRepair takes the words that name an item, and that ask for a Craft roll first.
func (p *Plan) checkRepair(target *table.Combatant) error {
	if p.Take(craft) {
		if err := p.Caster.AtPeace(); err != nil {
			return err
		}
	}
	if !p.Spell.Tally.Repairs {
		return nil
	}
	item, named := p.weaponOf(target)
	if named != "" && item.Lost == 0 {
		return refusal.Newf("%s's %s is not damaged.", target.Name, item.Name)
	}
	p.Take(named)
	if item, damaged := p.toRepair(target, p.Spell.Tally); damaged && !mayBeOf(item, p.Spell.Subject) {
		return p.Unmet("%s's %s is not of %s. Name another thing in with.", target.Name, item.Name, p.Spell.Subject)
	}
	return nil
}

var metals = []string{"aluminum", "bronze", "copper", "gold", "iron", "lead", "quicksilver", "silver", "steel", "tin"}

// NamesOtherMetal reports whether an item's name says that it is of some metal, and not this one.
func NamesOtherMetal(item core.Weapon, metal string) bool {
	return !item.Is(strings.ToLower(metal)) && slices.ContainsFunc(metals, item.Is)
}

// mayBeOf is false where an item's name rules a substance out: it names another metal, or is a sword's, a bow's or a staff's.
func mayBeOf(item core.Weapon, substance string) bool {
	substance = strings.ToLower(substance)
	isMetal := substance == "metal" || slices.Contains(metals, substance)
	switch {
	case substance == "" || item.Is(substance):
		return true
	case slices.ContainsFunc(metals, item.Is):
		return substance == "metal"
	case item.Is("sword"):
		return isMetal
	default:
		return !isMetal || (!item.Is("bow") && !isOfAnySort(item, []string{"staff", "club", "sling"}))
	}
}

// toRepair is the target's item that With names, or else the one that has lost most, of the spell's substance if any is.
func (p *Plan) toRepair(target *table.Combatant, tally *spells.Tally) (item core.Weapon, damaged bool) {
	if tally == nil || !tally.Repairs {
		return item, false
	}
	if item, named := p.weaponOf(target); named != "" {
		return item, item.Lost > 0
	}
	damagedArms := table.Filter(sheet.Of(target).Arms(), func(arm core.Weapon) bool { return arm.Lost > 0 })
	if fitting := table.Filter(damagedArms, func(arm core.Weapon) bool { return mayBeOf(arm, p.Spell.Subject) }); len(fitting) > 0 {
		damagedArms = fitting
	}
	item = worstOff(damagedArms)
	return item, item.Lost > 0
}

func worstOff(arms []core.Weapon) (item core.Weapon) {
	for _, other := range arms {
		if other.Lost > item.Lost {
			item = other
		}
	}
	return item
}

func (a *Act) repair(owner *table.Combatant, item core.Weapon, tally spells.Tally) {
	needed := !tally.Scars && item.PointsLeft()*severely <= item.ArmorPoints
	crafted := (a.isWith(craft) || needed) && a.rollCraft()
	if needed && !crafted {
		a.Tell(owner, fmt.Sprintf("%s's %s will not go back together.", owner.Name, item.Name), "")
		return
	}
	mended := min(item.Lost, a.Draw(tally.Dice, a.Intensity))
	item.Lost -= mended
	scarred := tally.Scars && !crafted && item.PointsLeft() > 1
	if scarred {
		item.ArmorPoints--
	}
	sheet.Of(owner).Rearm(item)
	a.Tell(owner, fmt.Sprintf("%s's %s is repaired%s", owner.Name, item.Name, prose.If(scarred, ", with a scar")),
		fmt.Sprintf("%d mended, %d of %d armor points", mended, item.PointsLeft(), item.ArmorPoints))
}

func (a *Act) isWith(word string) bool {
	_, given := names.Exact(word, names.Split(a.With))
	return given
}

// repairThing mends what has no damage on record. It reports whether the matter of the scar is settled, or is left to the GM.
func (a *Act) repairThing(owner *table.Combatant, tally spells.Tally) (settled bool) {
	crafted := a.isWith(craft) && a.rollCraft()
	a.Figured(a.Caster, "", fmt.Sprint(a.Draw(tally.Dice, a.Intensity), " ", tally.Of))
	if crafted {
		a.Tell(owner, "The repair leaves no scar.", "")
		return true
	}
	scarred := sheet.Of(owner).Scar(a.armorToRepair(sheet.Of(owner)))
	if len(scarred) > 0 {
		a.Tell(owner, owner.Name+"'s armor is repaired, with a scar", "1 armor point lost: "+prose.And(scarred))
	}
	return len(scarred) > 0
}

// armorToRepair names the locations under the armor that the spell is cast on: the one given, or else all that it covers.
func (a *Act) armorToRepair(s *sheet.Sheet) []string {
	object := a.Against
	if object == "" && a.isWith(core.AllArmor) {
		object = core.AllArmor
	}
	covered := s.LocationsUnder(object)
	if place, err := s.Anatomy().Match(a.Location); a.Location != "" && err == nil {
		return table.Filter(covered, func(name string) bool { return name == place.Name })
	}
	return covered
}

// rollCraft rolls the caster's craft of the spell's substance, or else their best.
func (a *Act) rollCraft() bool {
	ability := a.Sheet.Best(craft)
	if own, learned := names.Exact(craft+" "+a.Spell.Subject, a.Sheet.SkillNames()); learned {
		ability = a.Sheet.Ability(own)
	} else if a.Spell.Subject != "" {
		a.AskGM("%s stands only if it is a craft that works %s.", ability.Name, a.Spell.Subject)
	}
	roll := core.Roll(ability, nil, a.effectDice())
	a.Rolled(a.Caster, roll)
	return roll.Succeeded()
}
