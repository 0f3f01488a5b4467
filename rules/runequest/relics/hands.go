package relics

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

// ObjectOf names the carried weapon, or the worn suit or piece, that a relic is or enchants. It is empty if there is none.
func ObjectOf(s *sheet.Sheet, relic sheet.Relic) string {
	object := cmp.Or(relic.Object, sheet.WeaponIn(s.Homebrew, relic).Name)
	if object == "" {
		return ""
	}
	if weapon := weaponNamed(s, object); weapon != nil {
		if _, carried := s.Arm(weapon.Name); carried && !weapon.Is(core.Natural) {
			return weapon.Name
		}
		return ""
	}
	worn, _ := names.Exact(s.ArmorTag(object), names.Split(s.Armor.String()))
	return worn
}

// PartWith takes a relic from its owner, and after it every other enchantment of the same weapon or armor.
func PartWith(r *sheet.Rite, relic sheet.Relic) ([]sheet.Relic, error) {
	object := ObjectOf(r.Sheet, relic)
	others := table.Filter(r.Sheet.Relics, func(other sheet.Relic) bool {
		return object != "" && other.Name != relic.Name && ObjectOf(r.Sheet, other) == object
	})
	for _, other := range others {
		r.Sheet.Part(other.Name)
	}
	relic, err := part(r, relic)
	for at := range others {
		// Only the first brings the thing itself.
		if others[at].Object != "" {
			others[at].Weapon, others[at].WithArmor = "", false
		}
	}
	r.Sheet.Goods = slices.DeleteFunc(r.Sheet.Goods, func(good wealth.Good) bool {
		return good.InUse && object != "" && table.Look{Name: object}.IsCalled(good.Name)
	})
	r.Sheet.Refit()
	return slices.Insert(others, 0, relic), err
}

func leftBehind(r *sheet.Rite, relic sheet.Relic) error {
	return refusal.Newf("%s is out of the body, and has left %s with it. /spirit return comes first.", r.Who.Name, relic.Name)
}

// part leaves a living crystal attuned to its owner. A weapon or armor goes with its enchantment.
func part(r *sheet.Rite, relic sheet.Relic) (sheet.Relic, error) {
	if !r.ByGM && (relic.Kind == sheet.AlliedSpirit || isFetter(relic)) {
		return relic, refusal.Newf("Only the GM can part %s from %s.", r.Who.Name, relic.Name)
	}
	if err := checkSeparable(r.Sheet, relic); err != nil && !r.ByGM {
		return relic, err
	}
	if !r.ByGM && r.Sheet.IsDiscorporate() {
		return relic, leftBehind(r, relic)
	}
	if relic.Kind == sheet.AlliedSpirit {
		r.AskGM("An ally is an initiate of the god who sent it, and serves only one whom that god has chosen.")
	}
	r.Sheet.Part(relic.Name)
	if relic.Kind == sheet.LivingCrystal && relic.Attuned {
		relic.Attuned, relic.Bond = false, r.Who.Name
	}
	if weapon, carried := r.Sheet.Arm(ObjectOf(r.Sheet, relic)); carried {
		relic.Weapon = weapon.Line(r.Sheet.Homebrew)
	}
	relic.Weapon, relic.WithArmor = r.Sheet.Unwield(relic), r.Sheet.Doff(relic)
	return relic, nil
}

// Hand is Receive straight from the giver, so that whatever is at work on the thing goes with it.
func Hand(from *sheet.Sheet, to *table.Combatant, given ...sheet.Relic) error {
	if err := checkSeparable(from, given[0]); err != nil {
		return err
	}
	from.PassSpells(sheet.Of(to), given[0].Weapon)
	if err := Receive(to, given...); err != nil {
		return err
	}
	return passCrackle(from, sheet.Of(to), given[0])
}

// ReferHandling tells the GM what comes of a new hand on some relics.
func ReferHandling(r *sheet.Rite, given []sheet.Relic) {
	for _, relic := range given {
		switch {
		case relic.Kind == sheet.Truestone && len(relic.Divine) == 0 && !relic.Attuned:
			r.AskGM("Whoever touches a blank Truestone can hardly help casting all their divine magic into it, with /item use.")
		case relic.Kind == sheet.Worn && relic.Note != "" && relic.Object != "":
			r.AskGM("%s goes with its piece: %s.", relic.Name, relic.Note)
		}
	}
}

// Receive hands someone the relics that another has parted from.
func Receive(who *table.Combatant, given ...sheet.Relic) error {
	s := sheet.Of(who)
	for _, relic := range given {
		if relic.Kind == sheet.Truestone && s.IsAmong([]string{core.Chaos}) {
			return refusal.Newf("%s cannot bear to handle %s.", who.Name, relic.Name)
		}
		if relic.Bond == who.Name {
			relic.Attuned, relic.Bond = attunedOf(s) == nil, ""
		}
		if _, err := s.Keep(relic); err != nil {
			return err
		}
	}
	return nil
}
