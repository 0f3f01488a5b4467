package rewards

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// act does each thing that the use has.
func (u *use) act() error {
	if u.isLesson() {
		return u.lesson()
	}
	for _, part := range []struct {
		has bool
		do  func() error
	}{
		{u.Regains > 0, u.regain}, {len(u.Spells) > 0, u.castAll}, {u.Stores, u.store}, {u.Poison != "", u.poison},
		{u.Antidote, u.purge}, {u.Revives, u.revive}, {u.Rolls != "", u.roll}, {u.Routs, u.rout}, {u.Fetish != "", u.becomeFetish},
		{u.Dedicates, u.dedicate}, {u.Becomes != "", u.embody}, {u.Wraps, u.wrap},
		{u.Checks != "", u.read}, {u.Teaches != "", u.study}, {u.lingers() || u.Note != "", u.linger},
	} {
		if !part.has {
			continue
		}
		if err := part.do(); err != nil {
			return err
		}
	}
	return nil
}

func (u *use) isLesson() bool { return u.Teacher > 0 && u.For != "" }

func (u *Use) lingers() bool {
	return len(u.Modifiers)+len(u.Each) > 0 || u.Of != "" || (u.Lasts != "" && len(u.Spells) == 0 && !u.Stores)
}

func (u *use) linger() error {
	if !u.lingers() {
		u.Say("%s", u.Note)
		return nil
	}
	if u.Again == undoes && len(u.subject.Effects().RemoveNamed(u.kind.Name)) > 0 {
		u.Say("It undoes the first: %s is as before.", u.subject.Name)
		return nil
	}
	effect, amount := table.Effect{Name: u.kind.Name, Group: u.Group, EndsOn: u.EndsOn, Note: u.Note}, 0
	if u.Again == adds {
		effect.Name = names.Numbered(effect.Name, u.subject.Effects().Names())
	}
	if u.Amount != "" {
		amount, _ = table.Sum(u.Amount, u.Source)
		effect.Note = strings.TrimSpace(fmt.Sprintf("%s came to %d. %s", u.Amount, amount, u.Note))
	}
	effect.Modifiers = scaled(u.Use.Modifiers, u.Each, amount)
	if u.Group != "" {
		effect.Magic.Points = u.Effect
	}
	if effect.Modifiers.Has(health.Sleepless) {
		u.Add(health.Rouse(u.Fight, u.subject))
	}
	if u.Of != "" {
		pick := AllTables(u.sheet.Homebrew).Pick(u.Of, 0, u.Source)
		effect.Note = strings.TrimSpace(fmt.Sprintf("%s: %s. %s", pick.Way(), pick.Name, effect.Note))
		if at := slices.IndexFunc(u.Results, func(result Result) bool { return result.Name == pick.Name }); at >= 0 {
			effect.Modifiers = slices.Concat(effect.Modifiers, u.Results[at].Modifiers)
		}
	}
	return u.leave(effect)
}

func (u *use) leave(effect table.Effect) (err error) {
	for _, old := range *u.subject.Effects() {
		isRival := old.Name == effect.Name || (old.Group != "" && old.Group == effect.Group)
		if len(effect.EndsOn) > 0 && isRival {
			return refusal.Newf("%s already has %s ready.", u.subject.Name, old.Name)
		}
	}
	effect.Until, err = clockOf(u.Rite, u.subject).ParseDuration(u.Lasts)
	if err != nil {
		return err
	}
	u.Figured(u.subject, u.subject.Name+": "+effect.Name+", "+effect.Until.String(), cmp.Or(effect.Note, u.kind.Summary))
	return u.subject.Effects().Add(effect)
}

// poison coats a weapon with a venom that only worsens wounds, and doses the target with any other.
func (u *use) poison() error {
	toxin, _ := health.Poisons.Get(u.sheet.Homebrew, u.Poison)
	if len(toxin.Works) == 0 && !toxin.Sleep {
		return u.coat(toxin)
	}
	if u.Target == nil {
		return refusal.Newf("Say who takes it: /item use item:%s target:NAME", u.item.Name)
	}
	health.Poisons.Pass(u.sheet.Homebrew, sheet.Of(u.Target).Homebrew, u.Poison)
	dosed, err := health.Dose(u.Fight, u.Target, toxin, sheet.Strength{}, u.Source)
	u.Add(dosed)
	return err
}

// coat puts a venom on one weapon, with which it then goes (p. 12).
func (u *use) coat(toxin health.Toxin) error {
	venom := spells.Spell{}
	venom.Name, venom.Weapons = toxin.Name, u.suitedWeapons()
	weapon, err := casting.WeaponFor(u.subject, venom, u.For)
	if err != nil {
		return err
	}
	if weapon.Name == "" {
		return refusal.Newf("%s carries no weapon for %s. Take one up with /purse equip.", u.subject.Name, toxin.Name)
	}
	effect := table.Effect{Name: weapon.Name + " coated with " + toxin.Name, EndsOn: []string{table.Wounds}}
	effect.Modifiers = toxin.Terms()
	sheet.Of(u.subject).Confine(&effect, weapon)
	return u.leave(effect)
}

func (u *use) purge() error {
	s := sheet.Of(u.subject)
	u.Add(health.Purge(u.Fight, u.subject))
	s.Effects.Remove(func(effect table.Effect) bool {
		_, isPoison := health.Poisons.Get(s.Homebrew, effect.Name)
		return isPoison || strings.EqualFold(effect.Name, "drunk")
	})
	u.Say("%s is sober, and free of poison.", u.subject.Name)
	return nil
}

func (u *use) revive() error {
	revival, err := health.Revive(u.Fight, u.subject)
	u.Add(revival)
	return err
}

func (u *use) regain() error {
	regained := theism.Restore(u.sheet, u.Regains, func(held sheet.DivineSpell) bool {
		spell, _ := spells.Shelf.Get(u.sheet.Homebrew, held.Name)
		return !u.NoHealing || spell.Cure == nil
	})
	switch {
	case len(regained) > 0:
		u.Figured(u.User, "", "Regained: "+strings.Join(regained, ", "))
	case len(u.Spells) == 0:
		return refusal.Newf("%s has no spent spell that %s would bring back.", u.User.Name, u.item.Name)
	}
	return nil
}

// wrap takes a cloak off what it was around, and puts it around the item that is named, if any is (p. 153).
func (u *use) wrap() (err error) {
	u.item.Wraps = ""
	if u.For == "" {
		return nil
	}
	u.item.Wraps, err = names.Match("item", u.For, u.sheet.ItemNames(), u.sheet.Weapons)
	u.Say("It hides the magic of %s.", u.item.Wraps)
	return err
}

// roll tries the item's own skill, which earns its user no check.
func (u *use) roll() error {
	ritual.Try(u.Rite, u.User, table.Attempt{Ability: table.Ability{Name: u.Rolls + " (" + u.item.Name + ")", Level: u.Skill}})
	return nil
}

// rout frightens a spirit off the field (p. 155).
func (u *use) rout() error {
	if u.Target == nil || !sheet.Of(u.Target).Kind().Has(creatures.Spirit) || u.Target.Down() {
		return refusal.Newf("%s works on a spirit in the fight: /item use item:%[1]s target:NAME", u.item.Name)
	}
	power := table.Power.Name()
	dread := ritual.Roll(u.Rite, u.User, power)
	nerve := ritual.Roll(u.Rite, u.Target, power, casting.ResistTag)
	if dread.Beats(*nerve) {
		sheet.Of(u.Target).Down = true
		u.Say("%s flees the field.", u.Target.Name)
	} else {
		u.Say("%s is not frightened.", u.Target.Name)
	}
	return nil
}
